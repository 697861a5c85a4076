import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Access, posixAccess } from './access.ts';
import { macosAccess } from './macos-acl.ts';
import { windowsAccess } from './windows/acl.ts';

/** Makes the folder if need be, and refuses one that someone else can enter. */
export function ensurePrivateFolder(path: string): void {
  access().makeFolder(path);
  assertPrivate(path);
}

/** Takes over a folder for state. An empty one is narrowed; one that holds other things must be private already. */
export function claimPrivateFolder(path: string): void {
  access().makeFolder(path);
  if (fs.readdirSync(path).length === 0) access().narrowFolder(path);
  assertPrivate(path);
}

export function assertPrivate(path: string): void {
  access().assertPrivate(path);
}

/** A private folder shields what is in it, except on Windows, which lets anyone through to a file that is open. */
export function assertShielded(...paths: string[]): void {
  if (process.platform === 'win32') for (const path of paths) if (fs.existsSync(path)) assertPrivate(path);
}

/**
 * Writes a file that only its owner can read. It appears whole or not at all, and is on disk when this returns.
 * Without `replace`, an existing file is left alone and the error has the code EEXIST.
 */
export function writePrivateFile(path: string, content: string, { replace = false } = {}): void {
  const folder = dirname(path);
  access().makeFolder(folder);
  const draft = join(folder, `.${basename(path).slice(0, 64)}.${randomUUID()}.tmp`);
  try {
    access().writeNewFile(draft, content);
    syncToDisk(draft);
    if (replace) fs.renameSync(draft, path);
    else fs.linkSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  syncToDisk(folder);
}

export function syncToDisk(path: string): void {
  // Windows flushes only what is open for writing, and a folder can be opened so there.
  const descriptor = fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function access(): Access {
  if (process.platform === 'win32') return windowsAccess;
  return process.platform === 'darwin' ? macosAccess : posixAccess;
}
