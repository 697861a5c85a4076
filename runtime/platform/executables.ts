import { accessSync, chmodSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { writePrivateFile } from './private-files.ts';

/** The absolute path of a program, or undefined. Relative folders on the PATH are passed over. */
export function findExecutable(name: string, path = process.env.PATH ?? ''): string | undefined {
  const candidates = isAbsolute(name)
    ? [name]
    : path
        .split(delimiter)
        .filter(isAbsolute)
        .map((folder) => join(folder, name));
  return candidates.find(isExecutable);
}

/** Writes a program that runs `argv` with its own arguments added, for tools that take one path and no arguments. */
export function writeShim(path: string, argv: string[]): string {
  writePrivateFile(path, `#!/bin/sh\nexec ${argv.map(shellQuote).join(' ')} "$@"\n`, { replace: true });
  chmodSync(path, 0o700);
  return path;
}

/** Quotes one word for a POSIX shell, where it needs it. */
export function shellQuote(word: string): string {
  return /^[\w./:@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
