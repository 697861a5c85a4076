import type { History } from '../history/entries.ts';
import { isLive } from './facts.ts';

export type Verdict = 'passed' | 'failed' | 'unverified' | 'not-applicable';

export interface Breach {
  detail: string;
  /** The line of the history that shows it. */
  seq: number;
}

export interface Finding {
  verdict: Verdict;
  detail?: string;
  seq?: number;
}

/** A promise, as a pure function of a history: no I/O and no clock. */
export interface Check {
  id: string;
  promise: string;
  /** It can be judged from the caller's witness alone. */
  seenByApp?: boolean;
  /** The part of it that only the scripted model can witness, and that a live run therefore leaves unjudged. */
  needsLedgerFor?: string;
  /** Whether the history holds anything to judge. */
  applies(history: History): boolean;
  /** Names a witness that should have spoken and did not. Without it, finding no breach proves nothing. */
  silence?(history: History): string | undefined;
  breaches(history: History): Iterable<Breach>;
}

export function applyCheck(check: Check, history: History): Finding {
  try {
    for (const breach of check.breaches(history)) return { verdict: 'failed', ...breach };
    const silent = check.silence?.(history);
    if (silent) return { verdict: 'unverified', detail: `A witness was silent: ${silent}.` };
    if (!check.applies(history)) return { verdict: 'not-applicable' };
    const unseen = isLive(history) && check.needsLedgerFor;
    return unseen
      ? { verdict: 'passed', detail: `In part: a live model does not show ${unseen}.` }
      : { verdict: 'passed' };
  } catch (error) {
    return {
      verdict: 'unverified',
      detail: `The check itself failed: ${error instanceof Error ? error.message : error}`,
    };
  }
}

/** The second and later of the items that share a key. */
export function repeats<T>(items: T[], keyOf: (item: T) => unknown): T[] {
  return [...Map.groupBy(items, keyOf).values()].flatMap((group) => group.slice(1));
}
