import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checksumsFile, signatureFile } from '../../runtime/platform/attestation.ts';
import { readTextFile } from '../../runtime/platform/text-file.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { UsageError } from '../cli/usage-error.ts';
import { parseChecksums, staysInside } from './checksums.ts';

const MiB = 1024 * 1024;

export const evidenceLimits = {
  files: 200_000,
  fileBytes: 256 * MiB,
  historyBytes: 64 * MiB,
  lineBytes: 4 * MiB,
  depth: 200,
  /** For judging one history, or matching one matrix's patterns. */
  judgingMs: 20_000,
};

export const scenarioPath = (id: string) => `scenarios/${id}.yaml`;
export const matrixPath = (name: string) => `matrices/${name}.yaml`;

/** A folder that someone else made. Only plain files inside it are ever opened, and only up to a size. */
export class StoredFolder {
  readonly path: string;
  readonly #sizes = new Map<string, number>();
  #checksums?: string;

  constructor(path: string) {
    this.path = path;
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new UsageError(`${path} is not a folder. Give the folder that holds evidence.json.`);
    if (!lstatSync(join(path, 'evidence.json'), { throwIfNoEntry: false }))
      throw new UsageError(`${path} has no evidence.json: it is not evidence, or its run never ended.`);
    this.#walk();
  }

  get files(): string[] {
    return [...this.#sizes.keys()].sort();
  }

  /** The text of `SHA256SUMS`, read once, so that the digests and the signature are checked against the same. */
  get checksums(): string {
    this.#checksums ??= this.text(checksumsFile);
    return this.#checksums;
  }

  has(file: string): boolean {
    if (!staysInside(file)) throw this.refusal(`the path ${JSON.stringify(file.slice(0, 200))} leaves the folder.`);
    return this.#sizes.has(file);
  }

  text(file: string, maxBytes = evidenceLimits.fileBytes): string {
    const size = this.#sizes.get(file);
    if (size === undefined) throw this.refusal(`${file} is missing.`);
    if (size > maxBytes) throw this.refusal(`${file} is larger than ${maxBytes} bytes.`);
    return readTextFile(join(this.path, file), size);
  }

  /** How the files differ from `SHA256SUMS`, leaving aside those that are `spared`. */
  findDamage(spared: string[] = []): string[] {
    if (!this.has(checksumsFile)) return [`${checksumsFile} is missing.`];
    const digests = parseChecksums(this.checksums, join(this.path, checksumsFile));
    const files = new Set([...digests.keys(), ...this.files]);
    for (const file of [checksumsFile, signatureFile, ...spared]) files.delete(file);
    return [...files].flatMap((file) => {
      if (!this.#sizes.has(file)) return `${file} is missing.`;
      if (!digests.has(file)) return `${file} is extra: ${checksumsFile} does not list it.`;
      return sha256(readFileSync(join(this.path, file))) === digests.get(file)
        ? []
        : `${file} does not match its digest.`;
    });
  }

  refusal(cause: string): UsageError {
    return new UsageError(`${this.path}: ${cause}`);
  }

  #walk(): void {
    const folders = [''];
    for (const folder of folders) {
      for (const name of readdirSync(join(this.path, folder))) {
        const file = folder + name;
        const stats = lstatSync(join(this.path, file));
        if (stats.isDirectory()) folders.push(`${file}/`);
        else if (!stats.isFile())
          throw this.refusal(`${file} is a link or a special file. Evidence has only plain ones.`);
        else if (stats.size <= evidenceLimits.fileBytes) this.#sizes.set(file, stats.size);
        else throw this.refusal(`${file} is larger than ${evidenceLimits.fileBytes} bytes.`);
        if (this.#sizes.size + folders.length > evidenceLimits.files)
          throw this.refusal(`it has more than ${evidenceLimits.files} files.`);
      }
    }
  }
}
