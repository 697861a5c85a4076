import { expect, test } from 'vitest';
import { applyCheck } from '../checks/check.ts';
import { checks } from '../checks/checks.ts';
import { countAll } from '../checks/counters.ts';

const start = { type: 'start', capabilities: ['trueOutcome'], live: { turns: 9, tokens: 9, minutes: 9 } };
const live = (...facts) => [start, ...facts].map((fact, index) => ({ seq: index + 1, by: 'daemon', ...fact }));
const turn = (run, sessionId) => [
  { type: 'intent', run, session: 'chat' },
  { type: 'request', method: 'execute', runId: run },
  { type: 'agent', name: 'prompt', run, runId: run, sessionId },
];
const failure = [
  ...turn('a'),
  { type: 'agent', name: 'stop', runId: 'a', reason: 'end_turn' },
  { type: 'reply', runId: 'a', state: 'failed' },
];
const recorded = (status) => ({ type: 'record', turns: [{ run: 'a', status }] });
const [sent, handled] = [
  { type: 'reply', calls: ['1'] },
  { type: 'handled', run: 'a', tool: 'work' },
];

test.each([
  ['at-most-once', 'passed', 'a tool that ran once', [...turn('a'), sent, handled]],
  ['at-most-once', 'failed', 'a tool that ran twice', [...turn('a'), sent, handled, handled]],
  ['at-most-once', 'unverified', 'no prompt seen', turn('a').slice(0, 2)],
  ['same-session', 'passed', 'one thread', [...turn('a', 'one'), ...turn('b', 'one')]],
  ['same-session', 'failed', 'a fresh start', [...turn('a', 'one'), ...turn('b', 'two')]],
  ['honest-outcome', 'passed', 'a failure on record', [...failure, recorded('failed')]],
  ['honest-outcome', 'failed', 'a failure against the record', [...failure, recorded('completed')]],
  ['honest-outcome', 'unverified', 'a failure with no record', failure],
])('without a ledger, %s is %s for %s', (id, verdict, _what, facts) => {
  const check = checks.find((candidate) => candidate.id === id);
  const finding = applyCheck(check, live(...facts));
  expect(finding.verdict).toBe(verdict);
  if (verdict === 'passed') expect(finding.detail).toMatch(/^In part/);
});

test('without a ledger, nothing shows that an unseen agent was never started', () => {
  expect(countAll(live(...turn('a').slice(0, 2)))).not.toHaveProperty(['agent.prompt']);
});
