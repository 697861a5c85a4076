import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { overallVerdict } from '../../harness/checks/judge.ts';
import { verifyFolder } from '../../runtime/daemon/installation/verify.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { messageOf } from '../../runtime/protocol/errors.ts';
import { checkCommands, checkInstall, checkLicences, checkManifest, checkPins } from './contents.ts';
import { type Choice, checkMatrix, planMatrices } from './matrices.ts';
import { checkSdkInstalls, checkSdkStandsAlone, checkSdkTypes } from './sdk.ts';
import { assertSame, Site, Unverified } from './site.ts';

type Check = (site: Site) => void | Promise<void>;
type Verdict = ReturnType<typeof overallVerdict>;

const ofContents: Record<string, Check> = {
  manifest: checkManifest,
  'pinned-versions': checkPins,
  licences: checkLicences,
  commands: checkCommands,
  'device-install': checkInstall,
  'sdk-install': checkSdkInstalls,
  'sdk-stands-alone': checkSdkStandsAlone,
  'sdk-types': checkSdkTypes,
};

export interface Acceptance extends Choice {
  bundle: Site['bundle'];
  scratch: string;
  out: string;
  /** The fingerprint of the key that the signature was checked with. */
  key: string | null;
  interruption: AbortSignal;
}

/** Tries a bundle whose digests hold, and writes what was found into `out`, beside the evidence of each matrix. */
export async function tryBundle({ bundle, scratch, out, key, interruption, ...choice }: Acceptance): Promise<Verdict> {
  const site = new Site(bundle, scratch, interruption);
  const { matrices, notCovered } = await planMatrices(site, choice, interruption);
  const all: Record<string, Check> = { ...ofContents };
  for (const name of matrices) all[name] = () => checkMatrix(site, name, join(out, name), interruption);
  all.unchanged = async () => assertSame('Its digest', (await verifyFolder(bundle.root)).sha256, bundle.sha256);

  mkdirSync(out, { recursive: true });
  const checks = [];
  for (const [id, check] of Object.entries(all)) {
    const { verdict, why } = await apply(check, site, interruption);
    console.log(printable(`${verdict.padEnd(11)} ${id}${why ? `: ${why}` : ''}`));
    checks.push({ id, verdict, why: why?.replaceAll(scratch, '<scratch>') });
  }
  for (const { what, why } of notCovered) console.log(`not covered ${what}: ${why}`);
  if (site.network !== 'loopback-only')
    console.log('No network namespace was to be had, so only a proxy setting kept programs from the network.');

  const verdict = overallVerdict(checks.map((check) => check.verdict));
  const { version, revision, dirty, platform, arch, artifact } = bundle.release;
  const subject = { version, revision, dirty, artifact, bundle: { sha256: bundle.sha256 }, key };
  const environment = { platform, arch, node: process.versions.node, network: site.network };
  const record = { format: 1, verdict, subject, environment, checks, evidence: matrices, notCovered };
  writeFileSync(join(out, 'acceptance.json'), `${JSON.stringify(record, null, 2)}\n`);
  return verdict;
}

async function apply(check: Check, site: Site, interruption: AbortSignal): Promise<{ verdict: Verdict; why?: string }> {
  try {
    interruption.throwIfAborted();
    await check(site);
    return { verdict: 'passed' };
  } catch (error) {
    if (interruption.aborted) return { verdict: 'unverified', why: 'The run was interrupted.' };
    return { verdict: error instanceof Unverified ? 'unverified' : 'failed', why: messageOf(error) };
  }
}
