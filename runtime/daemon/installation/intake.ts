import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { hasCode, messageOf } from '../../protocol/errors.ts';
import { assertPortablePaths } from '../../protocol/paths.ts';
import { BadBundle, badFile } from './bad-bundle.ts';
import { assertPlain, type Entry } from './entries.ts';

export const bundleLimits = {
  entries: 20_000,
  bytes: 2 * 2 ** 30,
  /** A real archive expands about threefold. */
  expansion: 20,
  /** What any archive may expand to, however small it is. */
  leastBytes: 16 * 2 ** 20,
};

/** What was seen of one entry. A folder has no digest. */
export interface Seen {
  mode: number;
  sha256?: string;
}

export interface Copying {
  /** A folder that does not exist yet. What is written there is private. */
  into: string;
  readOnly?: boolean;
}

/** Reads each entry once, in constant memory. So the bytes that are copied are the very bytes that were hashed. */
export async function takeIn(
  entries: Iterable<Entry> | AsyncIterable<Entry>,
  maxBytes = bundleLimits.bytes,
  copying?: Copying,
): Promise<Map<string, Seen>> {
  const seen = new Map<string, Seen>();
  let bytes = 0;
  for await (const entry of entries) {
    const { path, kind, mode, size } = entry;
    assertStaysInside(path);
    assertPlain(entry);
    if (seen.has(path)) throw badFile(path, 'is there twice');
    if (seen.size >= bundleLimits.entries) throw badFile(path, `is past the limit of ${bundleLimits.entries} entries`);
    bytes += kind === 'file' ? size : 0;
    if (bytes > maxBytes) throw badFile(path, `would take it past ${maxBytes} bytes`);
    seen.set(path, { mode, sha256: kind === 'file' ? await digest(entry, copying) : undefined });
  }
  return seen;
}

function assertStaysInside(path: string): void {
  try {
    assertPortablePaths([path]);
  } catch (error) {
    throw new BadBundle(messageOf(error));
  }
}

async function digest(entry: Entry, copying?: Copying): Promise<string> {
  const hash = createHash('sha256');
  const copy = copying && create(entry, copying);
  let size = 0;
  try {
    for await (const chunk of entry.chunks()) {
      size += chunk.length;
      if (size > entry.size) break;
      hash.update(chunk);
      if (copy !== undefined) fs.writeFileSync(copy, chunk);
    }
  } finally {
    if (copy !== undefined) fs.closeSync(copy);
  }
  if (size !== entry.size) throw badFile(entry.path, 'is cut short, or is still being written');
  return hash.digest('hex');
}

function create({ path, mode }: Entry, { into, readOnly }: Copying): number {
  try {
    fs.mkdirSync(dirname(join(into, path)), { recursive: true, mode: 0o700 });
    return fs.openSync(join(into, path), 'wx', (readOnly ? 0o400 : 0o600) | (mode & 0o100));
  } catch (error) {
    throw hasCode(error, 'EEXIST', 'ENOTDIR') ? badFile(path, 'collides with another entry') : error;
  }
}
