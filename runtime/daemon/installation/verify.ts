import type { KeyObject } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BadSignature, checksumsFile, signatureFile, verifyFolderSignature } from '../../platform/attestation.ts';
import { readTextFile } from '../../platform/text-file.ts';
import { sha256 } from '../../protocol/digest.ts';
import { DockError, messageOf } from '../../protocol/errors.ts';
import { check } from '../../protocol/explain.ts';
import { BadBundle, badFile } from './bad-bundle.ts';
import { folderEntries } from './entries.ts';
import { bundleLimits, type Copying, type Seen, takeIn } from './intake.ts';
import { type Listing, parseListing, partsOf, releaseFile } from './listing.ts';
import type { Release } from './schemas.ts';
import { isRelease } from './validators.ts';

const maxManifestBytes = 8 * 2 ** 20;

export interface Verified {
  /** The folder that holds the bytes that were checked. */
  root: string;
  release: Release;
  /** The digest of its SHA256SUMS, which names the whole bundle. */
  sha256: string;
  files: string[];
}

/** Checks a folder where it is. Nothing in it is run, here or below. */
export async function verifyFolder(folder: string, key?: KeyObject): Promise<Verified> {
  assertLooksLikeBundle(folder);
  return judge(folder, await takeIn(folderEntries(folder)), key);
}

/** Copies a folder or unpacks an archive, and checks the copy. The caller removes it if this throws. */
export async function verifyCopy(source: string, copying: Copying, key?: KeyObject): Promise<Verified> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    assertLooksLikeBundle(source);
    return judge(copying.into, await takeIn(folderEntries(source), undefined, copying), key);
  }
  const { bytes, expansion, leastBytes } = bundleLimits;
  const maxBytes = Math.min(bytes, Math.max(leastBytes, stats.size * expansion));
  const { archiveEntries } = await import('./archive.ts');
  const seen = await takeIn(archiveEntries(source, maxBytes), maxBytes, copying);
  // An archive holds the bundle either at its root or in one folder.
  const top = `${seen.keys().next().value?.split('/')[0]}/`;
  if (seen.has(checksumsFile) || !seen.has(top + checksumsFile)) return judge(copying.into, seen, key);
  seen.delete(top.slice(0, -1));
  const stray = seen.keys().find((path) => !path.startsWith(top));
  if (stray) throw badFile(stray, `lies outside ${top}`);
  return judge(join(copying.into, top), new Map([...seen].map(([path, it]) => [path.slice(top.length), it])), key);
}

/** So that a wrong path is not read, or copied, to its end. */
function assertLooksLikeBundle(folder: string): void {
  if ([checksumsFile, releaseFile].some((name) => existsSync(join(folder, name)))) return;
  const problem = existsSync(folder) ? `not a bundle: it has no ${checksumsFile}` : 'no such file or folder';
  throw new DockError('invalid_input', `${folder}: ${problem}.`);
}

function judge(root: string, seen: Map<string, Seen>, key?: KeyObject): Verified {
  const checksums = readSeen(root, checksumsFile, seen);
  if (key) assertSigned(root, checksums, key);
  const listing = parseListing(checksums);
  assertSameFiles(listing, seen);
  const release = parseRelease(readSeen(root, releaseFile, seen));
  if (release.platform !== process.platform || release.arch !== process.arch) {
    const here = `${process.platform}-${process.arch}`;
    throw badFile(releaseFile, `says that it is for ${release.platform}-${release.arch}, and this machine is ${here}`);
  }
  const parts = partsOf(listing);
  const wrong = Object.keys({ ...parts, ...release.parts }).find((part) => parts[part] !== release.parts[part]);
  if (wrong) throw badFile(wrong, `does not have the integrity that ${releaseFile} gives it`);
  if (process.platform !== 'win32') assertModes(seen, new Set(release.executables));
  const files = [...seen].flatMap(([path, it]) => (it.sha256 ? path : []));
  return { root, release, sha256: sha256(checksums), files };
}

function readSeen(root: string, name: string, seen: Map<string, Seen>): string {
  if (!seen.get(name)?.sha256) throw badFile(name, 'is missing');
  try {
    const text = readTextFile(join(root, name), maxManifestBytes);
    if (sha256(text) === seen.get(name)?.sha256) return text;
  } catch (error) {
    throw new BadBundle(messageOf(error));
  }
  throw badFile(name, 'has been saved again with a byte order mark, or is still being written');
}

function assertSigned(root: string, checksums: string, key: KeyObject): void {
  try {
    verifyFolderSignature(root, checksums, key);
  } catch (error) {
    throw error instanceof BadSignature ? new BadBundle(error.message) : error;
  }
}

function assertSameFiles(listing: Listing, seen: Map<string, Seen>): void {
  const folders = new Set<string>();
  for (const [path, digest] of listing) {
    const found = seen.get(path)?.sha256;
    if (found !== digest) throw badFile(path, found ? 'has been changed' : 'is missing');
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) folders.add(path.slice(0, end));
  }
  const isOwn = (path: string) => listing.has(path) || path === checksumsFile || path === signatureFile;
  const extra =
    [...seen].find(([path, it]) => it.sha256 && !isOwn(path)) ??
    [...seen].find(([path, it]) => !it.sha256 && !folders.has(path));
  if (extra) throw badFile(extra[0], `is extra: ${checksumsFile} does not list it`);
}

function parseRelease(text: string): Release {
  try {
    const value = JSON.parse(text);
    if (value?.format > 1) throw new Error('its format needs a newer release of seatrial.');
    return check(isRelease, value, 'its content');
  } catch (error) {
    throw new BadBundle(`${releaseFile} cannot be read: ${messageOf(error)}`);
  }
}

/** A umask or a read-only disc may take rights away. Nothing may add one, or stop a program from running. */
function assertModes(seen: Map<string, Seen>, executables: Set<string>): void {
  for (const [path, { mode, sha256: isFile }] of seen) {
    const expected = !isFile || executables.has(path) ? 0o755 : 0o644;
    // A folder or a signature that was made later has whatever the maker's umask and parent folder gave it.
    const allowed = !isFile ? 0o2775 : path === signatureFile ? 0o666 : expected;
    if (mode & ~allowed || (mode & 0o500) !== (expected & 0o500))
      throw badFile(path, `has the mode ${mode.toString(8)}, not ${expected.toString(8)}`);
  }
}
