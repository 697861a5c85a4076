import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onInterruption } from '../../harness/accept/interruption.ts';
import { exitCodes } from '../../harness/cli/exit-codes.ts';
import { UsageError } from '../../harness/cli/usage-error.ts';
import { isTaken } from '../../harness/evidence/taken.ts';
import { contains } from '../../runtime/daemon/config.ts';
import { BadBundle } from '../../runtime/daemon/installation/bad-bundle.ts';
import { releaseFile } from '../../runtime/daemon/installation/listing.ts';
import { type Verified, verifyCopy, verifyFolder } from '../../runtime/daemon/installation/verify.ts';
import { fingerprint, readPublicKey } from '../../runtime/platform/attestation.ts';
import { distFolder } from '../../runtime/platform/installation.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { describeSource } from '../layout.ts';
import type { Choice } from './matrices.ts';

export interface AcceptBundleOptions extends Choice {
  verifyOnly?: boolean;
  key?: string;
  out?: string;
}

/** Checks a bundle's digests, and only then tries a copy of it. Returns the exit code. */
export async function acceptBundle(given: string | undefined, options: AcceptBundleOptions): Promise<number> {
  try {
    return exitCodes[await judge(resolve(given ?? ownBundle()), options)];
  } catch (error) {
    if (!(error instanceof BadBundle)) throw error;
    console.error(printable(`seatrial: ${error.message}`));
    return exitCodes.failed;
  }
}

async function judge(source: string, { verifyOnly, key: keyFile, out: chosen, ...choice }: AcceptBundleOptions) {
  const publicKey = keyFile === undefined ? undefined : readPublicKey(keyFile);
  const key = publicKey ? fingerprint(publicKey) : null;
  if (verifyOnly && statSync(source, { throwIfNoEntry: false })?.isDirectory()) {
    announce(await verifyFolder(source, publicKey), key);
    return 'passed';
  }
  const out = verifyOnly ? undefined : placeEvidence(source, chosen);
  const interruption = onInterruption();
  // Not /tmp, which may be in memory, and which an agent's sandbox lets it write.
  const parent = process.env.TMPDIR || !existsSync('/var/tmp') ? tmpdir() : '/var/tmp';
  const scratch = realpathSync(mkdtempSync(join(parent, 'seatrial-')));
  try {
    const bundle = await verifyCopy(source, { into: join(scratch, 'bundle') }, publicKey);
    announce(bundle, key);
    if (!out) return 'passed';
    const verdict = await (await import('./checks.ts')).tryBundle({
      bundle,
      scratch,
      out,
      key,
      interruption,
      ...choice,
    });
    console.log(printable(`Bundle ${bundle.sha256}: ${verdict}.\nEvidence: ${out}`));
    return verdict;
  } finally {
    clear(scratch);
  }
}

function ownBundle(): string {
  const root = dirname(distFolder);
  if (!existsSync(join(root, releaseFile))) throw new UsageError('Name the bundle: its folder or its archive.');
  return root;
}

function announce({ release, files, sha256 }: Verified, key: string | null): void {
  const { version, platform, arch } = release;
  console.log(`seatrial ${version} for ${platform}-${arch}, from ${describeSource(release)}.`);
  console.log(`All ${files.length} files are as listed. Bundle: ${sha256}`);
  console.log(key ? `It is signed by the key ${key}.` : 'Without --key, no signature was checked.');
}

/** Never inside the bundle, where it would be a file too many the next time. */
function placeEvidence(source: string, chosen?: string): string {
  const name = `${new Date().toISOString().replace(/[:.]/g, '-')}-bundle`;
  const out = resolve(chosen ?? join(contains(source, '.') ? dirname(source) : '.', '.local', 'evidence', name));
  if (contains(source, out)) throw new UsageError(`${out} lies in the bundle. Give --out a folder elsewhere.`);
  if (isTaken(out))
    throw new UsageError(`${out} is not empty. Evidence is never overwritten: give --out a new folder.`);
  return out;
}

/** The folders of trials that did not pass are kept. */
function clear(scratch: string): void {
  const runs = join(scratch, 'trials', '.local', 'runs');
  const isKept = existsSync(runs) && readdirSync(runs).length > 0;
  const doomed = isKept ? readdirSync(scratch).filter((name) => name !== 'trials') : ['.'];
  for (const name of doomed) rmSync(join(scratch, name), { recursive: true, force: true });
  if (isKept) console.log(printable(`The folders of the trials that did not pass are in ${join(scratch, 'trials')}.`));
}
