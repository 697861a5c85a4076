import { mutantsVerdict } from '../accept/mutants.ts';
import { overallVerdict } from '../checks/judge.ts';
import { usageOf } from '../live/usage.ts';
import type { MatrixData } from '../scenario/matrix-schema.ts';
import { knownOf } from './known.ts';
import { isOtherKind } from './run.ts';
import type { Evidence, ManualCheck } from './schema.ts';

const manualPrefix = 'manual:';

/** What follows from a run's results, its matrix and people's word: known failures, manual checks and the verdict. */
export function conclude(evidence: Evidence, matrix: MatrixData): Evidence {
  const listed = carriesManualChecks(evidence) ? (matrix.manual ?? []) : [];
  const manual = listed.map(({ id, title }): ManualCheck => {
    const record = evidence.manual?.find((check) => check.id === id)?.attested;
    const attested = record?.artifact === evidence.subject.artifact.sha256 ? record : undefined;
    return { id, title, verdict: attested?.outcome ?? 'unverified', attested };
  });
  const waiting = manual
    .filter(({ attested }) => !attested)
    .map(({ id, title }) => ({ what: manualPrefix + id, why: `needs a person, then \`seatrial attest\`: ${title}` }));
  return {
    ...evidence,
    verdict: evidence.mutants ? mutantsVerdict(evidence) : verdictOf([{ results: evidence.results, manual }]),
    results: evidence.results.map((result) => ({ ...result, known: knownOf(matrix, result) })),
    usage: usageOf(evidence.results),
    manual: manual.length > 0 ? manual : undefined,
    notCovered: [...evidence.notCovered.filter((gap) => !awaitsPerson(gap)), ...waiting],
  };
}

/** A person's word can hold a verdict back, and can never stand in for a result. */
export function verdictOf(shards: Pick<Evidence, 'results' | 'manual'>[]): Evidence['verdict'] {
  const objections = shards.flatMap(({ manual = [] }) => manual.filter(({ verdict }) => verdict !== 'passed'));
  return overallVerdict([...shards.flatMap(({ results }) => results), ...objections].map(({ verdict }) => verdict));
}

export function awaitsPerson({ what }: Evidence['notCovered'][number]): boolean {
  return what.startsWith(manualPrefix);
}

/** They belong to a run of the whole matrix, and of its shards to the first. */
function carriesManualChecks(evidence: Evidence): boolean {
  return !isOtherKind(evidence) && (evidence.selection.shard?.index ?? 1) === 1;
}
