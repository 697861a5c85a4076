import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { UsageError } from '../cli/usage-error.ts';

/** The digest of each path in a `sha256sum` listing. */
export function parseChecksums(text: string, file: string): Map<string, string> {
  const digests = new Map<string, string>();
  for (const [index, line] of text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .entries()) {
    const refuse = (cause: string) => new UsageError(`${file}:${index + 1}: ${cause}.`);
    const [, digest, path = ''] = /^([0-9a-f]{64}) [ *](?:\.\/)?(.{1,1024})$/.exec(line) ?? [];
    if (!digest) throw refuse('not a digest followed by a path');
    if (!staysInside(path)) throw refuse(`the path ${JSON.stringify(path)} leaves the folder`);
    if (digests.has(path)) throw refuse(`${path} is listed twice`);
    digests.set(path, digest);
  }
  return digests;
}

/** The first listed file that is missing, or has another digest. */
export function findAltered(folder: string, digests: Map<string, string>): string | undefined {
  return digests.keys().find((name) => {
    const path = join(folder, name);
    return !statSync(path, { throwIfNoEntry: false })?.isFile() || sha256(readFileSync(path)) !== digests.get(name);
  });
}

/** On every platform: so no drive letter and no backslash either. */
export function staysInside(path: string): boolean {
  return !/^[a-z]:|[\\\0]/i.test(path) && path.split('/').every((part) => !['', '.', '..'].includes(part));
}
