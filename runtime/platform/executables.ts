import { accessSync, chmodSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { writePrivateFile } from './private-files.ts';
import { batchScript, isBatchFile, throughCmd } from './windows/batch.ts';

/** The absolute path of a program, or undefined. Relative folders on the PATH are passed over. */
export function findExecutable(name: string, path = process.env.PATH ?? ''): string | undefined {
  const candidates = isAbsolute(name)
    ? [name]
    : path
        .split(delimiter)
        .filter(isAbsolute)
        .map((folder) => join(folder, name));
  return candidates.flatMap(withExtensions).find(isExecutable);
}

/** What to give `spawn` for a program that `findExecutable` found. */
export function toSpawnable(argv: string[]): { command: string; args: string[]; windowsVerbatimArguments?: true } {
  const [command = '', ...args] = argv;
  const needsCmd = process.platform === 'win32' && isBatchFile(command);
  return needsCmd ? { ...throughCmd(argv), windowsVerbatimArguments: true } : { command, args };
}

/**
 * Writes a program that runs `argv` with its own arguments added, for tools that take one path and no arguments.
 * Returns its path, which on Windows has gained `.cmd`.
 */
export function writeShim(path: string, argv: string[]): string {
  if (process.platform === 'win32') {
    writePrivateFile(`${path}.cmd`, batchScript(argv), { replace: true });
    return `${path}.cmd`;
  }
  writePrivateFile(path, `#!/bin/sh\nexec ${shellLine(argv)} "$@"\n`, { replace: true });
  chmodSync(path, 0o700);
  return path;
}

/** Quotes one word for a POSIX shell, or on Windows for PowerShell, where it needs it. */
export function shellQuote(word: string): string {
  // PowerShell takes curly quotes for straight ones.
  if (process.platform === 'win32')
    return /^[\w./:\\-]+$/.test(word) ? word : `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
  return /^[\w./:@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A command line for the same shells. PowerShell would take a quoted first word for a text, not a program. */
export function shellLine(argv: string[]): string {
  const line = argv.map(shellQuote).join(' ');
  return process.platform === 'win32' && line.startsWith("'") ? `& ${line}` : line;
}

/** Windows goes by the extension alone. The file that npm leaves there without one is a script for other systems. */
function withExtensions(path: string): string[] {
  if (process.platform !== 'win32' || /\.(com|exe|bat|cmd)$/i.test(path)) return [path];
  return ['.com', '.exe', '.bat', '.cmd'].map((extension) => `${path}${extension}`);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
