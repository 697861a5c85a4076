import { expect, test } from 'vitest';
import { accept } from '../testing/cli.ts';

async function expectToPass(args) {
  const { exit, stdout, evidence } = await accept(args);
  expect(exit, stdout).toBe(0);
  return evidence;
}

const passedIds = ({ results }) =>
  results.filter(({ verdict }) => verdict === 'passed').map(({ scenario }) => scenario);

test('the scripted agent passes every scenario that applies to it', async () => {
  expect(passedIds(await expectToPass(['--matrix', 'deterministic'])).length).toBeGreaterThan(80);
});

test('real Codex passes the thirteen core scenarios', async () => {
  const evidence = await expectToPass(['--tag', 'core']);
  expect(passedIds(evidence)).toHaveLength(13);
  expect(evidence.agents).toMatchObject([{ name: 'codex', real: true }]);
});

test('a sample of the crash sweep passes, and a fault of it can be replayed', async () => {
  const sample = ['--matrix', 'deterministic', 'run/complete', 'tools/one-call'];
  const { results } = await expectToPass([...sample, '--sweep', '--shard', '7/13']);
  const faults = results.filter(({ fault }) => fault);
  expect(faults.length).toBeGreaterThan(15);

  const { scenario, fault } = faults.at(-1);
  const replayed = await expectToPass(['--matrix', 'deterministic', scenario, '--fault', fault]);
  expect(replayed.results).toMatchObject([{ scenario, fault, verdict: 'passed' }]);
});

test('a fault that never lands is unverified', async () => {
  const fault = 'daemon:write:runs.insert:9:kill-after';
  const { exit, evidence } = await accept(['--matrix', 'deterministic', 'run/complete', '--fault', fault]);
  expect(exit).toBe(2);
  expect(evidence.results[0].why).toContain('never landed');
});
