import fs from 'node:fs';
import { join } from 'node:path';
import { badFile } from './bad-bundle.ts';

export const chunkBytes = 256 * 1024;

/** One thing in a folder or an archive. Each chunk is good only until the next is asked for. */
export interface Entry {
  path: string;
  kind: 'file' | 'folder' | 'link' | 'special file';
  mode: number;
  size: number;
  chunks(): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** Everything below a folder, each folder before what it holds. No link is followed. */
export function* folderEntries(root: string, below = '', buffer = Buffer.allocUnsafe(chunkBytes)): Generator<Entry> {
  for (const name of fs.readdirSync(join(root, below)).sort()) {
    const path = below + name;
    const stats = fs.lstatSync(join(root, path));
    const unusual = stats.isSymbolicLink() ? 'link' : 'special file';
    const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : unusual;
    yield { path, kind, mode: stats.mode & 0o7777, size: stats.size, chunks: () => read(join(root, path), buffer) };
    if (kind === 'folder') yield* folderEntries(root, `${path}/`, buffer);
  }
}

export function assertPlain({ path, kind }: Entry): void {
  if (kind !== 'file' && kind !== 'folder') throw badFile(path, `is a ${kind}, and a bundle holds none`);
}

function* read(path: string, buffer: Buffer): Generator<Uint8Array> {
  const descriptor = fs.openSync(path, 'r');
  try {
    for (let count = fs.readSync(descriptor, buffer); count > 0; count = fs.readSync(descriptor, buffer)) {
      yield buffer.subarray(0, count);
    }
  } finally {
    fs.closeSync(descriptor);
  }
}
