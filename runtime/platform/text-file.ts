import { closeSync, openSync, readSync } from 'node:fs';
import { DockError, hasCode, messageOf } from '../protocol/errors.ts';
import { explainFileError } from './file-errors.ts';

/** Reads a user's UTF-8 file (or, given 0, standard input) without its BOM, and never more of it than `maxBytes`. */
export function readTextFile(path: string | 0, maxBytes: number): string {
  const name = path === 0 ? 'Standard input' : path;
  const buffer = Buffer.allocUnsafe(maxBytes + 1);
  let size = 0;
  try {
    const descriptor = path === 0 ? 0 : openSync(path, 'r');
    try {
      for (let count = 1; count > 0 && size <= maxBytes; size += count) {
        count = readSync(descriptor, buffer, size, buffer.length - size, null);
      }
    } finally {
      if (path !== 0) closeSync(descriptor);
    }
  } catch (error) {
    const cause = hasCode(error, 'ENOENT') ? 'no such file' : messageOf(error);
    throw new DockError('invalid_input', explainFileError(error, name) ?? `${name}: ${cause}.`);
  }
  if (size > maxBytes) throw new DockError('too_large', `${name} is larger than ${maxBytes} bytes.`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(buffer.subarray(0, size));
  } catch {
    throw new DockError('invalid_input', `${name} is not UTF-8 text. Save it as UTF-8.`);
  }
}
