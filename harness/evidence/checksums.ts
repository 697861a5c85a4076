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

/** On every platform: so no drive letter and no backslash either. */
export function staysInside(path: string): boolean {
  return !/^[a-z]:|[\\\0]/i.test(path) && path.split('/').every((part) => !['', '.', '..'].includes(part));
}
