import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../testing/cli.ts';
import { allowingKnown, knownOf } from './known.ts';

const knownFailures = [{ scenario: 'a', why: 'It does.', breaks: ['cancel-stops'] }];
const matrix = { agents: [{ name: 'x', knownFailures }, { name: 'y' }] };
const broken = (id) => [{ id, verdict: 'failed' }];
const failure = { scenario: 'a', agent: 'x', verdict: 'failed', checks: [{ id: 'private', verdict: 'passed' }] };
const pass = { scenario: 'b', agent: 'x', verdict: 'passed', checks: [] };

test.each([
  ['an expectation fails', {}, 'as-listed', 'passed'],
  ['the listed promise is broken', { checks: broken('cancel-stops') }, 'as-listed', 'passed'],
  ['a witness was silent', { checks: [{ id: 'private', verdict: 'unverified' }] }, 'as-listed', 'unverified'],
  ['another promise is broken', { checks: broken('at-most-once') }, 'worse', 'failed'],
  ['a required capability is missing', { checks: [] }, 'worse', 'failed'],
  ['it passes', { verdict: 'passed' }, 'gone', 'failed'],
  ['it no longer applies', { verdict: 'not-applicable' }, 'gone', 'failed'],
  ['it could not run', { verdict: 'unverified' }, undefined, 'unverified'],
  ['another agent fails', { agent: 'y' }, undefined, 'failed'],
  ['it fails under a fault', { fault: 'f' }, undefined, 'failed'],
])('a known failure, when %s', (_name, change, outcome, allowed) => {
  const result = { ...failure, ...change };
  const known = knownOf(matrix, result);
  expect(known?.outcome).toBe(outcome);
  const verdict = result.verdict === 'not-applicable' ? 'passed' : result.verdict;
  expect(allowingKnown({ verdict, results: [{ ...result, known }, pass], notCovered: [] })).toBe(allowed);
});

test.each([
  ['nothing passed', { results: [] }],
  ['a shard is missing', { notCovered: [{ lost: true }] }],
  ['a person has yet to check something', { manual: [{ verdict: 'unverified' }] }],
])('a known failure does not hide that %s', (_name, change) => {
  const evidence = { verdict: 'failed', results: [pass], notCovered: [], ...change };
  const results = [...evidence.results, { ...failure, known: knownOf(matrix, failure) }];
  expect(allowingKnown({ ...evidence, results })).toBe('unverified');
});

test('no Codex or scripted matrix has a known failure', () => {
  const files = globSync(join(root, 'matrices', '{deterministic,*-codex}.yaml'));
  expect(files.length).toBeGreaterThan(3);
  for (const file of files) expect(readFileSync(file, 'utf8')).not.toContain('knownFailures');
});
