import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { checksumsFile } from '../../runtime/platform/attestation.ts';
import { readBuildInfo } from '../../runtime/platform/installation.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { findAltered, parseChecksums } from './checksums.ts';
import type { Evidence } from './schema.ts';

/** What is being tried: the revision that the artifact was built from, and the digest of its bytes as they are now. */
export function describeSubject(artifact: string): Evidence['subject'] {
  const built = readBuildInfo(artifact);
  const digest = digestArtifact(artifact);
  // Scenarios are not part of the artifact, so the checkout counts as it is now, not as it was at the build.
  const now = readCheckout(dirname(artifact));
  const hasMoved = now !== undefined && (now.dirty || now.revision !== built.revision);
  const dirty = built.dirty || hasMoved || digest !== built.sha256;
  const { SEATRIAL_BUNDLE_SHA256: bundle = '' } = process.env;
  const inBundle = bundle !== '' && isInBundle(artifact, bundle) && { bundle: { sha256: bundle } };
  return { version: built.version, revision: built.revision, dirty, artifact: { sha256: digest }, ...inBundle };
}

/** `accept-bundle` names its bundle in a variable, which any shell may still hold. So the bytes must bear it out. */
function isInBundle(artifact: string, digest: string): boolean {
  const file = join(dirname(artifact), checksumsFile);
  const text = existsSync(file) && readFileSync(file, 'utf8');
  if (!text || sha256(text) !== digest) return false;
  const digests = parseChecksums(text, file);
  const isListed = listFiles(artifact).every((path) => digests.has(`${basename(artifact)}/${path}`));
  return isListed && findAltered(dirname(artifact), digests) === undefined;
}

/** The SHA-256 of a `sha256sum` listing of every file but `build.json`, which holds this digest. */
export function digestArtifact(folder: string): string {
  return sha256(
    checksumListing(
      folder,
      listFiles(folder).filter((path) => path !== 'build.json' && !path.startsWith('.')),
    ),
  );
}

export function checksumListing(folder: string, paths: string[]): string {
  return paths.map((path) => `${sha256(readFileSync(join(folder, path)))}  ${path}\n`).join('');
}

/** Relative, with `/`, in the order of their bytes. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).split(sep).join('/'))
    .sort();
}

/** Undefined unless the folder is the top of a git checkout. An installed package may lie inside someone else's. */
export function readCheckout(folder: string): { revision: string; dirty: boolean } | undefined {
  if (!existsSync(join(folder, '.git'))) return undefined;
  const git = (...args: string[]) =>
    spawnSync('git', ['--no-optional-locks', ...args], { cwd: realpathSync(folder), encoding: 'utf8' });
  const head = git('rev-parse', '--verify', 'HEAD');
  if (head.status !== 0) return undefined;
  const status = git('status', '--porcelain', '--untracked-files=normal');
  return { revision: head.stdout.trim(), dirty: status.status !== 0 || status.stdout !== '' };
}
