import { show } from '../evidence/differences.ts';
import type { Result } from '../evidence/schema.ts';
import type { History } from '../history/entries.ts';
import { type Line, sequenceOf } from './sequence.ts';

/** What a report shows of one trial beyond its result. It is small, so that 10,000 histories need not be kept. */
export interface Exhibit {
  title: string;
  sequence: Line[];
  /** For each of the result's expectations, what was seen. */
  actuals: string[];
}

/** By the path of the history. */
export type Exhibits = Map<string, Exhibit>;

export const valueWidth = 600;

export function exhibitOf(title: string, result: Result, history: History): Exhibit {
  const broken = [...result.checks, ...result.expectations].flatMap(({ verdict, seq }) =>
    verdict === 'failed' && seq ? seq : [],
  );
  const actuals = result.expectations.map(({ verdict, expected, actual, seq = 0 }) => {
    const entry = history[seq - 1];
    if (verdict !== 'passed' || entry?.type !== 'observed') return show(actual, valueWidth);
    // A step that passed keeps no actual value, since its history has it.
    return show(
      Object.fromEntries(Object.keys(Object(expected)).map((key) => [key, Object(entry.value)[key]])),
      valueWidth,
    );
  });
  return { title, sequence: sequenceOf(history, new Set(broken)), actuals };
}
