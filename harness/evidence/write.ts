import { existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '../cli/usage-error.ts';
import type { History } from '../history/entries.ts';
import type { Evidence } from './schema.ts';
import { checksumListing, listFiles } from './subject.ts';

/** An evidence folder while it is being written. It has no `evidence.json`, and so claims nothing, until it is sealed. */
export class EvidenceFolder {
  readonly path: string;
  readonly #taken = new Set<string>();

  constructor(path: string) {
    if (existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0)) {
      throw new UsageError(`${path} is not empty. Evidence is never overwritten: give --out a new folder.`);
    }
    mkdirSync(path, { recursive: true });
    this.path = path;
  }

  add(path: string, content: string): void {
    mkdirSync(dirname(join(this.path, path)), { recursive: true });
    writeFileSync(join(this.path, path), content);
  }

  /** Returns the history's path in the folder, which is made of `nameParts` and is safe on every platform. */
  addHistory(nameParts: (string | number | undefined)[], history: History): string {
    const name = nameParts
      .filter((part) => part !== undefined)
      .join('.')
      .replace(/[^\w.-]+/g, '-')
      .slice(0, 200);
    let unique = name;
    for (let count = 2; this.#taken.has(unique.toLowerCase()); count++) unique = `${name}.${count}`;
    this.#taken.add(unique.toLowerCase());
    const path = `histories/${unique}.jsonl`;
    this.add(path, history.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
    return path;
  }

  seal(evidence: Evidence): void {
    this.add('evidence.json.part', `${JSON.stringify(evidence, null, 2)}\n`);
    renameSync(join(this.path, 'evidence.json.part'), join(this.path, 'evidence.json'));
    this.add('SHA256SUMS', checksumListing(this.path, listFiles(this.path)));
  }
}
