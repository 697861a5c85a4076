import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test, vi } from 'vitest';
import { findTree, identify } from '../../runtime/platform/process-tree.ts';
import { mutants } from '../faults/mutants.ts';
import { mutate } from '../faults/mutation.ts';
import { accept, project, root, seatrial } from '../testing/cli.ts';

const deterministic = ['--matrix', 'deterministic'];
const read = (...path) => readFileSync(join(...path), 'utf8');
const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim();
const sigkill = read(root, 'scenarios/receipt/sigkill.yaml');

/** A copy of the built package, in a folder of its own. */
function copyOfPackage() {
  const copy = project();
  for (const name of ['dist', 'matrices', 'scenarios', 'package.json'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));
  return copy;
}

describe('evidence', () => {
  test('follows its schema, names HEAD and the artifact, and satisfies sha256sum', async () => {
    const { exit, evidence, out } = await accept([...deterministic, 'run/complete']);
    expect(exit).toBe(0);
    const validate = new Ajv({ strict: false }).compile(JSON.parse(read(root, 'evidence-schema/evidence.schema.json')));
    expect(validate(evidence) || validate.errors).toBe(true);
    expect(evidence.subject).toMatchObject({
      revision: git(root, 'rev-parse', 'HEAD'),
      dirty: git(root, 'status', '--porcelain') !== '',
      artifact: { sha256: JSON.parse(read(root, 'dist/build.json')).sha256 },
    });
    const sums = () => spawnSync('sha256sum', ['-c', 'SHA256SUMS'], { cwd: out }).status;
    expect(sums()).toBe(0);
    writeFileSync(join(out, evidence.results[0].history), '');
    expect(sums()).toBe(1);
  });

  test('of an artifact that was changed after the build has another digest, and is dirty', async () => {
    const dist = join(copyOfPackage(), 'dist');
    const built = JSON.parse(read(dist, 'build.json'));
    writeFileSync(join(dist, 'build.json'), JSON.stringify({ ...built, dirty: false }));
    writeFileSync(join(dist, 'bridge.js'), '// Changed.\n', { flag: 'a' });
    const { subject } = (await accept([...deterministic, 'run/complete'], { dist })).evidence;
    expect(subject.dirty).toBe(true);
    expect(subject.artifact.sha256).not.toBe(built.sha256);
  });
});

describe('a broken promise', () => {
  test('a wrong counter exits 1, with its line, both sides and the history', async () => {
    const cwd = project({ 'twice.yaml': sigkill.replace('server.execute: 1', 'server.execute: 2') });
    const { exit, stdout, evidence } = await accept([...deterministic, 'twice.yaml'], { cwd });
    expect({ exit, verdict: evidence.verdict }).toEqual({ exit: 1, verdict: 'failed' });
    expect(stdout).toMatch(
      /twice\.yaml:16:3: server\.execute\n.*16 \| +server\.execute: 2\n.*\^\n.*expected: 2\n.*actual: +1/,
    );
    expect(stdout).toMatch(/> +\d+ .* server request method="execute"/);

    const again = await seatrial(['accept', ...deterministic, 'twice.yaml', '--last-failed', '--list'], { cwd });
    expect(again.stdout).toMatch(/^twice /);
  });

  test('a runtime that sends twice is caught', async () => {
    const copy = copyOfPackage();
    const find = 'this.#connection.call(address.nodeId, "execute", execute)';
    const twice = mutate(join(root, 'dist'), project(), { id: 'twice', edits: [{ find, put: '$&.then(() => $&)' }] });
    cpSync(twice, join(copy, 'dist'), { recursive: true });
    const { exit, evidence } = await accept([...deterministic, 'receipt/sigkill'], { dist: join(copy, 'dist') });
    expect(exit).toBe(1);
    expect(evidence.results[0].counters['server.execute']).toBe(2);
    expect(evidence.results[0].checks).toContainEqual(
      expect.objectContaining({ id: 'at-most-once', verdict: 'failed' }),
    );
  });

  test('every mutant still applies, and one that does not is an error', () => {
    const plant = (mutant) => mutate(join(root, 'dist'), project(), mutant);
    for (const mutant of mutants) plant(mutant);
    expect(() => plant({ id: 'gone', edits: [{ find: 'no such code', put: '' }] })).toThrow('no longer applies');
  });

  test('an agent that lacks what the matrix requires fails', async () => {
    const matrix = '{ model: scripted, agents: [{ name: scripted, requires: [sandbox] }], scenarios: [run/complete] }';
    const { exit, evidence } = await accept(['--matrix', 'm.yaml'], { cwd: project({ 'm.yaml': matrix }) });
    expect(exit).toBe(1);
    expect(evidence.results[0].why).toContain('sandbox');
  });
});

describe('what cannot run', () => {
  test("another platform's matrix exits 2, passes nothing and says why", async () => {
    const [name, platform] = process.platform === 'darwin' ? ['linux', 'linux'] : ['macos', 'darwin'];
    const { exit, evidence } = await accept(['--matrix', `${name}-codex`]);
    expect({ exit, verdict: evidence.verdict }).toEqual({ exit: 2, verdict: 'unverified' });
    expect(evidence.results.length).toBeGreaterThan(12);
    for (const result of evidence.results)
      expect(result).toMatchObject({ verdict: 'unverified', why: expect.stringContaining(`needs ${platform}`) });
  });

  test('a missing agent is unverified, with the way to get it', async () => {
    const { exit, evidence } = await accept(['run/complete', '--agent-path', 'no/such/codex']);
    expect(exit).toBe(2);
    expect(evidence.results).toMatchObject([{ verdict: 'unverified', why: expect.stringMatching(/[Ii]nstall/) }]);
  });

  test.each([
    [['--grep', 'nothing is called this'], 'selection is empty'],
    [['--tag', 'feild'], '"field"'],
    [['--matrix', 'linux-codx'], '"linux-codex"'],
    [['--shard', '3/2'], 'like 2/3'],
  ])('%j is bad usage', async (args, words) => {
    expect(await accept(args)).toMatchObject({ exit: 64, stderr: expect.stringContaining(words) });
  });
});

test('Ctrl-C leaves no process, and evidence that is not a pass', async () => {
  const held = 'title: Held\nmodel: [shell: { effect: marker, hold: ever }]\nsteps: [run: { as: a }, exit: { of: a }]';
  const cwd = project({ 'a.yaml': 'title: Quick\nsteps: [stop: daemon]', 'b.yaml': held });
  const running = seatrial(['accept', ...deterministic, '.', '--jobs', '1', '--out', 'out'], { cwd });
  const commandIsRunning = () => spawnSync('find', [cwd, '-path', '*/reached/ever']).stdout.length > 0;
  await vi.waitUntil(commandIsRunning, { timeout: 120_000, interval: 200 });
  const before = findTree(({ pid }) => pid === running.child.pid).map(identify);
  expect(before.length).toBeGreaterThanOrEqual(6);

  running.child.kill('SIGINT');
  expect((await running).exit).toBe(2);
  expect(findTree((found) => before.includes(identify(found)))).toEqual([]);
  expect(existsSync(join(cwd, 'out/SHA256SUMS'))).toBe(true);
  expect(JSON.parse(read(cwd, 'out/evidence.json'))).toMatchObject({
    verdict: 'unverified',
    results: [{ verdict: 'passed' }, { verdict: 'unverified', why: 'The run was interrupted.' }],
  });
});
