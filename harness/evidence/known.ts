import type { Verdict } from '../checks/check.ts';
import { overallVerdict } from '../checks/judge.ts';
import type { MatrixData } from '../scenario/matrix-schema.ts';
import type { Evidence, Result } from './schema.ts';

/** How a result stands to the known failure that the matrix lists for its cell, if it lists one. */
export function knownOf({ agents }: MatrixData, result: Result): Result['known'] {
  const { agent, scenario, verdict, checks, fault, mutant, model } = result;
  const listed = agents.find(({ name }) => name === agent)?.knownFailures?.find((one) => one.scenario === scenario);
  // These are other trials than the one that was listed, or tell nothing about it.
  if (!listed || fault || mutant || model === 'deployed' || verdict === 'unverified') return undefined;
  const { why, breaks = [] } = listed;
  if (verdict !== 'failed') return { why, outcome: 'gone' };
  // A failure with no checks never ran: the agent lacks what the matrix requires.
  const isAsListed =
    checks.length > 0 && checks.every((check) => check.verdict !== 'failed' || breaks.includes(check.id));
  return { why, outcome: isAsListed ? 'as-listed' : 'worse' };
}

/** The verdict that an exit code follows: a known failure is let pass, and one that is gone is an error. */
export function allowingKnown({ verdict, results, manual = [], notCovered, mutants }: Evidence): Evidence['verdict'] {
  if (mutants || !results.some(({ known }) => known)) return verdict;
  const allowed = results.map(({ verdict: own, known, checks }): Verdict => {
    if (!known) return own;
    if (known.outcome !== 'as-listed') return 'failed';
    // A rig that hangs fails the listed scenario too, and then shows nothing of the promises that are not excused.
    return checks.some((check) => check.verdict === 'unverified') ? 'unverified' : 'not-applicable';
  });
  const objections = manual.flatMap((check) => (check.verdict === 'passed' ? [] : check.verdict));
  const lost = notCovered.flatMap(({ lost }) => (lost ? ('unverified' as const) : []));
  return overallVerdict([...allowed, ...objections, ...lost]);
}

export function describeKnown({ known }: Result): string | undefined {
  if (!known) return undefined;
  const openings = {
    'as-listed': 'A known failure',
    worse: 'It fails otherwise than its known failure, which excuses only the promises under `breaks`',
    gone: 'It no longer fails. Take its known failure out of the matrix',
  };
  return `${openings[known.outcome]}: ${known.why}`;
}
