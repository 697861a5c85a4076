import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScenario } from '../scenario/scenario.ts';
import { judge, overallVerdict } from './judge.ts';
import { findMismatches } from './matching.ts';

const example = (name) => readFileSync(new URL(`../../evidence-schema/examples/${name}`, import.meta.url), 'utf8');
const scenario = parseScenario('receipt/sigkill', 'scenario.yaml', example('scenario.yaml'));
const history = example('history.jsonl').trim().split('\n').map(JSON.parse);

const renumbered = (lines) => lines.map((line, index) => ({ ...line, seq: index + 1 }));
const without = (isDropped) => renumbered(history.filter((line) => !isDropped(line)));
const changed = (isIt, fields) => history.map((line) => (isIt(line) ? { ...line, ...fields } : line));

test('a whole history of a good run passes', () => {
  expect(judge(scenario, history)).toMatchObject({ verdict: 'passed', counters: scenario.data.counters });
});

test.each([
  ['a line is missing', history.toSpliced(12, 1), 'gap'],
  ['it has no end', history.slice(0, -1), 'not complete'],
  ['the harness broke', renumbered([...history, { type: 'broke', why: 'Out of memory' }]), 'Out of memory'],
  ["the server's witness said nothing", without(({ by }) => by === 'server'), 'server was silent'],
  ["the agent's witness said nothing", without(({ type }) => type === 'agent'), undefined],
  ['the signal found nobody', changed(({ value }) => value?.landed, { value: { landed: false } }), 'signal'],
  ['a swept fault never landed', changed(({ seq }) => seq === 1, { fault: 'daemon:write:x:1:full' }), 'never landed'],
])('it does not pass if %s', (_name, lines, words) => {
  const { verdict, why } = judge(scenario, lines);
  expect(verdict).not.toBe('passed');
  if (words) expect({ verdict, why }).toEqual({ verdict: 'unverified', why: expect.stringContaining(words) });
});

test('a step that saw something else fails, with its place in the file', () => {
  const lines = changed(({ type, index }) => type === 'observed' && index === 3, { value: { state: 'unknown' } });
  const { verdict, expectations } = judge(scenario, lines);
  expect(verdict).toBe('failed');
  expect(expectations).toContainEqual(
    expect.objectContaining({ what: 'status.state', line: 10, expected: 'running', actual: 'unknown' }),
  );
});

test.each([
  [['passed', 'not-applicable'], 'passed'],
  [['passed', 'unverified'], 'unverified'],
  [['unverified', 'failed', 'passed'], 'failed'],
  [['not-applicable'], 'unverified'],
  [[], 'unverified'],
])('%j come to %s', (verdicts, overall) => {
  expect(overallVerdict(verdicts)).toBe(overall);
});

test.each([
  [{ a: 1 }, { a: 1, b: 2 }, true],
  [{ a: null }, {}, false],
  [{ a: {} }, { a: null }, false],
  [[1], [1, 2], false],
  ['1', 1, false],
  [{ $has: ['a', 'b'] }, 'ba', true],
  [{ $has: { a: 1 } }, [{ a: 2 }], false],
  [{ $lacks: 'a' }, 'b', true],
  [{ $lacks: 'a' }, undefined, false],
  [{ $lacks: '{{workspace}}' }, 'b', false],
  [{ $lacks: { $has: '{{state}}' } }, ['b'], false],
  [{ $lacks: 'a' }, '<json>', false],
  [{ $lacks: { $has: 'a' } }, 'a', false],
  [{ $lacks: { $has: 'a' } }, 'b', true],
  [{ $lacks: 7 }, 'port 7', false],
  [{ $oneOf: [1, 2] }, 2, true],
  [{ $atLeast: 2 }, '3', false],
  [{ $misspelt: 1 }, 1, false],
])('%j against %j: %s', (expected, actual, isMatch) => {
  expect(findMismatches(expected, actual).length === 0).toBe(isMatch);
});
