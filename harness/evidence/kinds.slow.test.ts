import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LocalDock } from '../../scripts/lib/local-dock.ts';
import { accept, project, root, seatrial } from '../testing/cli.ts';
import { acceptIn, copyOf, editIn, evidenceIn, forge, readIn, sampleProject } from '../testing/evidence.ts';
import { audit } from './audit.ts';

const scripted = (...args) => accept(['--matrix', 'deterministic', ...args]);
const partial = 'INTACT and PASSED, but not a whole run of the matrix.';
const unverified = 'INTACT, but NOT PASSED: its verdict is unverified.';

async function verified(...args) {
  const { exit, stdout, stderr } = await seatrial(['verify', ...args]);
  return [exit, (stdout + stderr).trim().split('\n').at(-1)];
}

function problemsWithout(folder, isDropped, change = (_evidence) => {}) {
  const forged = forge(folder, (evidence, copy) => {
    const [{ history }] = evidence.results.splice(evidence.results.findIndex(isDropped), 1);
    rmSync(join(copy, history));
    change(evidence);
  });
  return audit(forged).problems;
}

test('a repeated run verifies, and no repeat can be dropped', async () => {
  const { out } = await scripted('receipt/sigkill', '--repeat', '2');
  expect(await verified(out)).toEqual([0, partial]);
  expect(problemsWithout(out, ({ repeat }) => repeat === 2)).toEqual(['receipt/sigkill scripted #2 has no result.']);
});

test('shards of a sweep verify and merge, and no fault can be dropped', async () => {
  const shards = await Promise.all(
    [1, 2].map((index) => scripted('run/complete', '--sweep', '--shard', `${index}/50`)),
  );
  const [one, two] = shards.map(({ out }) => out);
  for (const { out, exit } of shards) expect(await verified(out)).toEqual([exit, expect.stringMatching(/^INTACT/)]);
  expect(problemsWithout(one, ({ fault }) => fault)).toEqual([expect.stringMatching(/:\d+:.* has no result/)]);
  const out = join(project(), 'merged');
  expect(await seatrial(['merge', one, two, '--out', out])).toMatchObject({
    exit: 2,
    stdout: expect.stringContaining('all 50 shards'),
  });
  expect(evidenceIn(out).results.filter(({ fault }) => !fault)).toHaveLength(1);
  expect(await verified(out)).toEqual([2, unverified]);
});

test('one replayed fault verifies', async () => {
  const { out } = await scripted('run/complete', '--fault', 'daemon:write:runs.insert:1:kill-after');
  expect(await verified(out)).toEqual([0, partial]);
});

test('a run of mutants verifies, and is bound to no artifact', async () => {
  const { out } = await scripted('run/duplicate-id', '--mutants');
  expect(await verified(out)).toEqual([0, partial]);
  expect(readIn(out, 'junit.xml')).toContain('failures="0" errors="0"');
  expect(await verified(out, '--artifact', root)).toEqual([1, expect.stringContaining('NOT OF THIS')]);
  expect(problemsWithout(out, ({ mutant }) => mutant).join()).toContain('has no result');
  expect(problemsWithout(out, ({ mutant }) => !mutant).join()).toContain('run/duplicate-id scripted has no result');
});

test('a run on a deployed dock verifies, whether or not the dock answers', async () => {
  await using local = await LocalDock.start(project(), { name: 'scripted', scriptOf: () => [{ say: '{{word}}' }] });
  expect(await verified((await scripted('--dock', local.places.clientFile)).out)).toEqual([0, partial]);
  await local.stop('server');
  expect(await verified((await scripted('--dock', local.places.clientFile)).out)).toEqual([2, unverified]);
});

test("another platform's matrix is intact and unverified, and fills no cell", async () => {
  const matrix = process.platform === 'darwin' ? 'linux-codex' : 'macos-codex';
  const { out } = await accept(['--matrix', matrix]);
  expect(await verified(out)).toEqual([2, unverified]);
  expect((await seatrial(['verify', out, '--require', matrix])).stdout).toMatch(/0 of \d+ cells.*\n.*it ran on/);
});

test('an interrupted run is intact and unverified', async () => {
  const out = join(project(), 'evidence');
  const running = seatrial(['accept', '--matrix', 'deterministic', '--jobs', '2', '--out', out], { cwd: project() });
  const { child, printed } = running;
  child.stdout.on('data', () => !child.killed && /^passed/m.test(printed.stdout) && child.kill('SIGINT'));
  expect((await running).exit).toBe(2);
  expect(await verified(out)).toEqual([2, unverified]);
});

test("the manual's commands check a folder with only sha256sum, jq and the real cosign", async () => {
  execFileSync('cosign', ['version'], { stdio: 'pipe' });
  const [, script] = /## Without Seatrial.*?```sh\n(.*?)```/s.exec(
    readFileSync(join(root, 'docs/evidence.md'), 'utf8'),
  );
  const [cwd, keys] = [sampleProject(), project()];
  const [green, mixed] = (await Promise.all([acceptIn(cwd, 'green'), acceptIn(cwd, 'mixed')])).map(({ out }) => out);
  for (const name of ['release', 'other']) await seatrial(['keygen', join(keys, name)]);
  for (const folder of [green, mixed])
    expect(await seatrial(['sign', folder, '--key', join(keys, 'release.key')])).toMatchObject({ exit: 0 });
  const run = (folder, key = 'release') => {
    const env = { PATH: process.env.PATH, HOME: keys, KEY: join(keys, `${key}.pub`) };
    const { status, stdout, stderr } = spawnSync('sh', ['-c', script], { cwd: folder, env, encoding: 'utf8' });
    return { isAccepted: status === 0, output: stdout + stderr };
  };

  expect(run(green)).toMatchObject({ isAccepted: true, output: expect.stringContaining('Verified OK') });
  expect(await verified(green, '--key', join(keys, 'release.pub'))).toEqual([0, 'INTACT and PASSED.']);
  expect(run(mixed)).toMatchObject({
    isAccepted: false,
    output: expect.stringMatching(/failed\tbad.*Verified OK|Verified OK.*failed\tbad/s),
  });
  const [changed, extra] = [copyOf(green), copyOf(green)];
  editIn(changed, 'histories/good.scripted.jsonl', (text) => `${text}\n`);
  execFileSync('touch', [join(extra, 'note')]);
  const resealed = forge(green, (evidence) => evidence.durationMs++);
  const refusals = [run(green, 'other'), run(changed), run(extra), run(resealed)];
  expect(refusals.map(({ isAccepted }) => isAccepted)).toEqual([false, false, false, false]);
});
