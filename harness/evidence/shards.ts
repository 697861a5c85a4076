import { byWorst, labelOf, partPath, placeOf, type StoredRun, trialsOf } from './run.ts';
import type { Evidence, Result } from './schema.ts';

/** In the order of one whole run. Every shard of a sweep has the learning result, and the worst of them stands. */
export function joinResults(shards: StoredRun[], runs: StoredRun[]): Result[] {
  const results = shards.flatMap((run) => {
    const part = runs.indexOf(run);
    return run.evidence.results.map((result) => ({ ...result, part, history: `${partPath(part)}/${result.history}` }));
  });
  const order = new Map(shards.flatMap(({ evidence }) => trialsOf(evidence)).map((trial, at) => [labelOf(trial), at]));
  const position = (result: Result) => order.get(labelOf({ ...result, fault: undefined })) ?? 0;
  return [...Map.groupBy(results, labelOf).values()]
    .flatMap((same) => same.sort(byWorst).slice(0, 1))
    .sort((a, b) => position(a) - position(b) || ((a.fault ?? '') < (b.fault ?? '') ? -1 : 1));
}

/** What a whole run would have tried, and these shards have not. */
export function findGaps(shards: StoredRun[]): Evidence['notCovered'] {
  const [{ evidence }] = shards as [StoredRun];
  const count = evidence.selection.shard?.count ?? 1;
  if (shards.length < count)
    return [{ what: placeOf(evidence), why: `needs all ${count} shards, and has ${shards.length}`, lost: true }];
  const tried = new Set(shards.flatMap((shard) => shard.evidence.results.map(labelOf)));
  const due = shards.flatMap((shard) => [
    ...trialsOf(shard.evidence),
    ...[...shard.faults].flatMap(([learning, faults]) => faults.map((fault) => ({ ...learning, fault }))),
  ]);
  return [...new Set(due.map(labelOf)).difference(tried)].map((what) => ({
    what,
    why: `fell between the shards of ${placeOf(evidence)}, which did not plan alike`,
    lost: true,
  }));
}
