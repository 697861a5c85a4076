import { type History, select } from '../history/entries.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { readStep } from '../scenario/steps.ts';
import { fill } from '../scenario/variables.ts';
import type { Verdict } from './check.ts';
import { isLive } from './facts.ts';
import { findMismatches } from './matching.ts';

/** Something that a scenario expects, and what came of it. */
export interface Expectation {
  what: string;
  verdict: Verdict;
  /** Where it is written in the scenario. */
  line: number;
  column: number;
  expected?: unknown;
  actual?: unknown;
  /** The line of the history that it was judged on. */
  seq?: number;
}

/** What only the scripted model's ledger can show. On a live model it is `not-applicable`, never `passed`. */
const ledger = { steps: ['request'], keys: ['sameTurn', 'thread'], counters: 'model.' };

export function judgeStep(scenario: Scenario, history: History, index: number): Expectation[] {
  const { name, expected } = readStep(scenario.data.steps[index] ?? {});
  if (!isLive(history)) return judgeObserved(scenario, history, index, name, expected);
  const skip = (what: string) => ({
    what,
    verdict: 'not-applicable' as const,
    ...scenario.positionOf(['steps', index, name]),
  });
  if (ledger.steps.includes(name)) return [skip(name)];
  const seen = Object.fromEntries(Object.entries(expected).filter(([key]) => !ledger.keys.includes(key)));
  const unseen = ledger.keys.filter((key) => key in expected).map((key) => skip(`${name}.${key}`));
  return [...judgeObserved(scenario, history, index, name, seen), ...unseen];
}

function judgeObserved(
  scenario: Scenario,
  history: History,
  index: number,
  name: string,
  written: object,
): Expectation[] {
  const at = (...path: (string | number)[]) => scenario.positionOf(['steps', index, name, ...path]);
  const observed = select(history, 'observed').find((entry) => entry.index === index);
  if (!observed) {
    const began = select(history, 'step').at(-1)?.index === index;
    const stuck = began ? select(history, 'stuck')[0] : undefined;
    if (!stuck) return [{ what: name, verdict: 'unverified', ...at() }];
    return [
      {
        what: name,
        verdict: 'failed',
        ...at(),
        expected: stuck.waitingFor,
        actual: 'it never happened',
        seq: stuck.seq,
      },
    ];
  }
  const { seq, value } = observed;
  const [start] = select(history, 'start');
  const expected = fill(written, { ...start?.nonces, agent: `${start?.agent}` });
  // A fault that found nothing to land on has tested nothing.
  if (Object(value).landed === false)
    return [{ what: name, verdict: 'unverified', ...at(), expected: 'the fault to land', actual: 'it did not', seq }];
  const mismatches = findMismatches(expected, value);
  if (mismatches.length === 0) return [{ what: name, verdict: 'passed', ...at(), expected, seq }];
  return mismatches.map(({ path, ...sides }) => ({
    what: [name, ...path].join('.'),
    verdict: 'failed',
    ...at('expect', ...path),
    ...sides,
    seq,
  }));
}

export function judgeCounters(scenario: Scenario, counters: Record<string, number>, live = false): Expectation[] {
  return Object.entries(scenario.data.counters ?? {}).map(([name, expected]) => {
    const actual = counters[name];
    const unseen = live && name.startsWith(ledger.counters) ? 'not-applicable' : 'unverified';
    const verdict = actual === expected ? 'passed' : actual === undefined ? unseen : 'failed';
    return { what: name, verdict, ...scenario.positionOf(['counters', name]), expected, actual };
  });
}
