// The agent wrote these, so a link could lead anywhere that the daemon can read.
import fs from 'node:fs';
import { join, relative, sep } from 'node:path';
import { sha256 } from '../protocol/digest.ts';
import { DockError } from '../protocol/errors.ts';
import { limits } from '../protocol/limits.ts';
import { assertPortablePaths } from '../protocol/paths.ts';
import type { OutputFile } from '../protocol/run.ts';
import { assertWithin } from '../protocol/sizes.ts';

export function readOutputs(root: string): OutputFile[] {
  const found = walk(root);
  const paths = found.map(({ path }) => relative(root, path).split(sep).join('/'));
  assertWithin(found.length, limits.filesPerRun, 'Output files');
  assertWithin(totalBytes(found), limits.fileBytesPerRun, 'Bytes in the output files');
  assertPortablePaths(paths.filter(Boolean));
  return found.map(({ path, stats }, index) => {
    const name = paths[index] ?? '';
    const content = readPlainFile(path, stats);
    if (!content) throw new DockError('insecure', `The output ${JSON.stringify(name)} is a link or not a plain file.`);
    return { path: name, bytes: content.length, sha256: sha256(content), base64: content.toString('base64') };
  });
}

export function bytesBelow(roots: string[]): number {
  return totalBytes(roots.flatMap(walk));
}

interface Found {
  path: string;
  stats: fs.Stats;
}

/** Everything below `root` that is not a folder, without following links. */
function walk(root: string): Found[] {
  const found: Found[] = [];
  const queue = [root];
  for (const path of queue) {
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of fs.readdirSync(path).sort()) queue.push(join(path, name));
    else if (stats) found.push({ path, stats });
  }
  return found;
}

function totalBytes(found: Found[]): number {
  return found.reduce((sum, { stats }) => sum + stats.size, 0);
}

/** Undefined unless what is opened is the very file that was listed, reached by no link, and has no other name. */
function readPlainFile(path: string, listed: fs.Stats): Buffer | undefined {
  if (!listed.isFile() || fs.realpathSync(path) !== path) return undefined;
  const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
  try {
    const { ino, dev, nlink, size } = fs.fstatSync(descriptor);
    return ino === listed.ino && dev === listed.dev && nlink === 1 && size === listed.size
      ? fs.readFileSync(descriptor)
      : undefined;
  } finally {
    fs.closeSync(descriptor);
  }
}
