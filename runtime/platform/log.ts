import { appendFileSync, renameSync, statSync } from 'node:fs';
import { limits } from '../protocol/limits.ts';
import { assertShielded } from './private-files.ts';
import { printableLine } from './terminal.ts';

export type Log = (message: string) => void;

/** A private log that keeps one older file, `<path>.1`. With `echo`, lines go to stderr as well. */
export function openLog(path: string, echo: boolean, maxBytes: number = limits.logBytes): Log {
  assertShielded(path, `${path}.1`);
  let size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return (message) => {
    const line = `${new Date().toISOString()} ${printableLine(message.slice(0, 4096))}\n`;
    if (echo) process.stderr.write(line);
    try {
      size += Buffer.byteLength(line);
      if (size > maxBytes) {
        size = Buffer.byteLength(line);
        renameSync(path, `${path}.1`);
      }
      appendFileSync(path, line, { mode: 0o600 });
    } catch {
      // A full disk must not take the runs down with the log.
    }
  };
}
