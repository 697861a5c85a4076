import type { Verdict } from '../checks/check.ts';
import type { Judgement } from '../checks/judge.ts';
import { atMost } from '../reporters/summary.ts';
import { isOwnName } from '../scenario/own-names.ts';
import { labelOf } from './run.ts';
import type { Result } from './schema.ts';

/**
 * A verdict of another build that this one does not reach from the same history. Nothing tells a check that has changed
 * from a verdict that was forged, so it is not called damage, and it never passes.
 */
export interface Dispute {
  verdict: 'failed' | 'unverified';
  line: string;
}

/** Every check of this build counts, whether the result lists it or not. So leaving one out gains a forger nothing. */
export function findDisputes(result: Result, found: Judgement): Dispute[] {
  const [stated, reached] = [verdictsOf(result), verdictsOf(found)];
  return [...new Set([...reached.keys(), ...stated.keys()])].flatMap((name): Dispute[] => {
    const [was, is] = [stated.get(name), reached.get(name)];
    // What the run did not judge is only in the way if it objects, and a mutant is meant to be objected to.
    if (was ? was === is : is === 'passed' || is === 'not-applicable' || result.mutant) return [];
    const detail = found.checks.find(({ id }) => id === name)?.detail ?? '';
    const line = `${labelOf(result)}: ${name} is ${is ?? 'not judged'}, ${was ? `not ${was}` : 'and was not stated'}. ${detail}`;
    return [{ verdict: is === 'failed' ? is : 'unverified', line: line.trim() }];
  });
}

export function describeDisputes(disputes: Dispute[]): string[] {
  if (disputes.length === 0) return [];
  const lines = disputes.map(({ line }) => `  ${line}`);
  return ['Another build made it, and this one judges its histories otherwise:', ...atMost(20, lines)];
}

function verdictsOf({ verdict, checks, expectations }: Judgement): Map<string, Verdict> {
  return new Map([
    ...checks.filter(({ id }) => !isOwnName(id)).map((check) => [check.id, check.verdict] as const),
    ...expectations.map((one) => [`${one.what} (line ${one.line}, column ${one.column})`, one.verdict] as const),
    ['the result', verdict],
  ]);
}
