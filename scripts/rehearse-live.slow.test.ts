import { spawnSync } from 'node:child_process';
import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, root, seatrial } from '../harness/testing/cli.ts';

function rehearse(conduct, args, cwd = project()) {
  const [home, out] = [join(cwd, 'user'), join(project(), 'evidence')];
  const argv = [join(root, 'scripts/fixtures/rehearse.ts'), home, conduct, ...args, '--out', out];
  const { status, stdout } = spawnSync(process.execPath, argv, { cwd, encoding: 'utf8' });
  const files = globSync('**', { cwd: out }).filter((path) => statSync(join(out, path)).isFile());
  const everything = files.map((path) => readFileSync(join(out, path), 'utf8')).join('\n');
  const evidence = JSON.parse(readFileSync(join(out, 'evidence.json'), 'utf8'));
  return { status, stdout, home, out, everything, evidence, verdicts: evidence.results.map(({ verdict }) => verdict) };
}

test('the whole matrix passes, says first what it spends, and verifies', async () => {
  const { status, stdout, home, out, everything, evidence, verdicts } = rehearse('obedient', ['--jobs', '2']);
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(/^This run spends your quota/);
  expect(new Set(verdicts)).toEqual(new Set(['passed']));
  expect(evidence).toMatchObject({ matrix: 'live-codex', environment: { network: 'loopback-only' } });
  const prompts = evidence.results.reduce((sum, { counters }) => sum + counters['agent.prompt'], 0);
  expect(evidence.usage.turns).toBe(prompts);
  // The scripted model bills five tokens a request, and this scenario makes two.
  const complete = evidence.results.find(({ scenario }) => scenario === 'run/complete');
  expect(complete).toMatchObject({ model: 'live', counters: { 'usage.totalTokens': 10 } });
  expect(complete.counters).not.toHaveProperty(['model.turn']);
  expect(complete.expectations).toContainEqual(
    expect.objectContaining({ what: 'run.sameTurn', verdict: 'not-applicable' }),
  );
  expect(globSync('.codex/sessions/**/*.jsonl', { cwd: home }).length).toBeGreaterThan(0);
  expect(everything).not.toContain(home);
  expect(await seatrial(['verify', out])).toMatchObject({ exit: 0, stdout: expect.stringContaining('A rehearsal') });
  const gated = await seatrial(['verify', out, '--require', 'live-codex', '--artifact', root]);
  expect(gated).toMatchObject({ exit: 2, stdout: expect.stringMatching(/Does not count: .*a rehearsal/) });
});

test("a model's words and file names stay out of the evidence, even of a failure", () => {
  const { status, everything, evidence } = rehearse('chatty', ['run/complete']);
  expect(status).toBe(1);
  const [{ expectations, checks }] = evidence.results;
  expect(expectations).toContainEqual(expect.objectContaining({ what: 'run.text', verdict: 'failed' }));
  expect(checks).toContainEqual(expect.objectContaining({ id: 'leaves-nothing', verdict: 'failed' }));
  expect(everything).not.toContain('MODELWORDS');
});

test("a change to the agent's configuration fails, and is named without its folder", () => {
  const allowing =
    'title: Allows\ntags: [live]\nsteps: [run: { as: first, via: sdk, approvals: allow, expect: { exit: 0 } }]';
  const { evidence } = rehearse('meddling', ['allowing.yaml'], project({ 'allowing.yaml': allowing }));
  expect(evidence.results[0]).toMatchObject({
    verdict: 'failed',
    why: 'leaves-nothing: These were changed: config.toml.',
  });
});

test.each([
  ['turns', '1', 'obedient', ['passed', 'unverified', 'unverified'], 1],
  ['tokens', '10', 'obedient', ['passed', 'unverified', 'unverified'], 1],
  ['minutes', '0.1', 'silent', ['unverified', 'unverified', 'unverified'], expect.toBeOneOf([0, 1])],
])('the cap on %s stops the run', async (cap, value, conduct, expected, turns) => {
  const ids = ['run/complete', 'run/duplicate-id', 'tools/one-call'];
  const { status, out, evidence, verdicts } = rehearse(conduct, [...ids, `--max-${cap}`, value]);
  expect({ status, verdicts, turns: evidence.usage.turns }).toEqual({ status: 2, verdicts: expected, turns });
  expect(evidence.results.at(-1).why).toContain(`cap on ${cap}`);
  expect((await seatrial(['verify', out])).exit).toBe(2);
});

test('a model with no quota left proves nothing, and breaks no promise', () => {
  const { status, evidence } = rehearse('exhausted', ['receipt/sigkill']);
  expect(status).toBe(2);
  expect(evidence.results[0].why).toContain('login and quota');
});
