import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DockError } from '../protocol/errors.ts';

/** Makes the folder if need be, and refuses one that someone else can enter. */
export function ensurePrivateFolder(path: string): void {
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  assertPrivate(path);
}

/** Takes over a folder for state. An empty one is narrowed; one that holds other things must be private already. */
export function claimPrivateFolder(path: string): void {
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  if (fs.readdirSync(path).length === 0) fs.chmodSync(path, 0o700);
  assertPrivate(path);
}

export function assertPrivate(path: string): void {
  if (process.platform === 'win32') {
    throw new DockError('insecure', `Cannot keep ${path} private: Windows access control lists are not supported.`);
  }
  const stats = fs.statSync(path);
  if (stats.uid !== process.getuid?.()) throw new DockError('insecure', `${path} belongs to another user.`);
  if (stats.mode & 0o077) {
    const mode = stats.isDirectory() ? '700' : '600';
    throw new DockError('insecure', `${path} is open to other users. Run: chmod ${mode} ${JSON.stringify(path)}`);
  }
}

/**
 * Writes a file that only its owner can read. It appears whole or not at all, and is on disk when this returns.
 * Without `replace`, an existing file is left alone and the error has the code EEXIST.
 */
export function writePrivateFile(path: string, content: string, { replace = false } = {}): void {
  const folder = dirname(path);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const draft = join(folder, `.${basename(path).slice(0, 64)}.${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, content, { mode: 0o600, flag: 'wx' });
    syncToDisk(draft);
    if (replace) fs.renameSync(draft, path);
    else fs.linkSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  syncToDisk(folder);
}

export function syncToDisk(path: string): void {
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
