import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Evidence } from '../../harness/evidence/schema.ts';
import { platformNames } from '../../harness/scenario/matrix.ts';
import { readJson } from '../libraries.ts';
import { assertSame, type Site, Unverified } from './site.ts';

const liveMatrix = 'live-codex';

export interface Choice {
  offline?: boolean;
  yes?: boolean;
}

export interface Plan {
  matrices: string[];
  notCovered: { what: string; why: string }[];
}

export async function planMatrices({ bundle }: Site, choice: Choice, interruption: AbortSignal): Promise<Plan> {
  const noAgent = bundle.release.agents.includes('codex') ? undefined : 'Codex is not in this bundle';
  const unlessHeld = (name: string) =>
    bundle.files.includes(`matrices/${name}.yaml`) ? undefined : 'this bundle has no such matrix';
  const scripted = `${platformNames[process.platform]}-codex`;
  const obstacles = {
    deterministic: undefined,
    [scripted]: noAgent,
    [liveMatrix]: choice.offline
      ? '--offline uses no login'
      : (noAgent ?? unlessHeld(liveMatrix) ?? (await withoutConsent(choice, interruption))),
  };
  return {
    matrices: Object.keys(obstacles).filter((name) => !obstacles[name]),
    notCovered: Object.entries(obstacles).flatMap(([what, why]) => (why ? { what, why } : [])),
  };
}

async function withoutConsent({ yes }: Choice, signal: AbortSignal): Promise<string | undefined> {
  console.error(`The ${liveMatrix} matrix uses your Codex login and the network, and spends your quota.`);
  if (yes) return undefined;
  if (!process.stdin.isTTY) return 'there was no terminal to ask at, and no --yes';
  process.stderr.write('Run it? [y/N] ');
  for await (const answer of createInterface({ input: process.stdin, signal })) {
    process.stdin.unref();
    if (/^y(es)?$/i.test(answer.trim())) return undefined;
    break;
  }
  return 'it was declined';
}

/** Has the bundle's own harness try the bundle's own runtime. `accept` takes the network away by itself. */
export async function checkMatrix(site: Site, matrix: string, out: string, interruption: AbortSignal): Promise<void> {
  const { sha256, release } = site.bundle;
  const isLive = matrix === liveMatrix;
  const args = [site.path('dist', 'seatrial.js'), 'accept', '--matrix', matrix, '--out', out];
  const child = spawn(process.execPath, isLive ? [...args, '--model', 'live'] : args, {
    cwd: site.folder('trials'),
    env: { ...(isLive ? process.env : site.env), SEATRIAL_BUNDLE_SHA256: sha256 },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  // It is waited for even then, since it has rigs to stop.
  interruption.addEventListener('abort', () => child.kill('SIGTERM'));
  const [exit] = await once(child, 'close');
  if (!existsSync(join(out, 'evidence.json'))) throw new Unverified(`It ended with ${exit}, and wrote no evidence.`);
  const { verdict, subject } = readJson<Evidence>(out, 'evidence.json');
  assertSame("The evidence's bundle", subject.bundle?.sha256, sha256);
  assertSame("The evidence's artifact", subject.artifact.sha256, release.artifact.sha256);
  if (verdict === 'failed') throw new Error('A trial failed.');
  if (verdict !== 'passed' || exit !== 0) throw new Unverified('A trial is unverified.');
}
