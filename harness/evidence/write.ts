import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { checksumsFile, signatureFile } from '../../runtime/platform/attestation.ts';
import { UsageError } from '../cli/usage-error.ts';
import type { History } from '../history/entries.ts';
import { type Exhibits, exhibitOf } from '../reporters/exhibit.ts';
import { renderReports } from '../reporters/reports.ts';
import type { Evidence } from './schema.ts';
import { scenarioPath } from './stored-folder.ts';
import { checksumListing, listFiles } from './subject.ts';
import { isTaken } from './taken.ts';

/** An evidence folder while it is being written. It has no `evidence.json`, and so claims nothing, until it is sealed. */
export class EvidenceFolder {
  readonly path: string;
  readonly #taken = new Set<string>();

  constructor(path: string) {
    if (isTaken(path)) {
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

  seal(evidence: Evidence, exhibits?: Exhibits): void {
    sealFolder(this.path, evidence, exhibits);
  }
}

/** Writes the reports, `evidence.json` and `SHA256SUMS` of a folder that holds everything else. */
export function sealFolder(folder: string, evidence: Evidence, exhibits?: Exhibits): void {
  const text = `${JSON.stringify(evidence, null, 2)}\n`;
  // From the text, as `verify` will have it.
  const stored: Evidence = JSON.parse(text);
  writeReports(folder, renderReports(stored, exhibits ?? readExhibits(folder, stored)));
  writeFileSync(join(folder, 'evidence.json.part'), text);
  renameSync(join(folder, 'evidence.json.part'), join(folder, 'evidence.json'));
  writeChecksums(folder);
}

export function writeReports(folder: string, reports: Record<string, string>): void {
  for (const [name, text] of Object.entries(reports)) writeFileSync(join(folder, name), text);
}

export function writeChecksums(folder: string): void {
  const listed = listFiles(folder).filter((path) => path !== checksumsFile && path !== signatureFile);
  writeFileSync(join(folder, checksumsFile), checksumListing(folder, listed));
}

/** Nothing is validated here: what a run found is written down even if `verify` would object to it. */
function readExhibits(folder: string, { results }: Evidence): Exhibits {
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  const titles = new Map<string, string>();
  return new Map(
    results.map((result) => {
      const title = titles.get(result.scenario) ?? parse(read(scenarioPath(result.scenario))).title;
      titles.set(result.scenario, title);
      const history = read(result.history).trimEnd().split('\n');
      return [
        result.history,
        exhibitOf(
          title,
          result,
          history.map((line) => JSON.parse(line)),
        ),
      ];
    }),
  );
}
