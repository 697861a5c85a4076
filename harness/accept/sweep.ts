import type { Result } from '../evidence/schema.ts';
import { actionsAt, type Fault, type Operation, parseFault } from '../faults/points.ts';
import { type History, select } from '../history/entries.ts';
import type { Campaign } from './campaign.ts';
import type { Cell } from './cell.ts';

/** Runs a cell once to learn its writes and sends, and then once for each fault that can land on one of them. */
export async function sweep(campaign: Campaign, cell: Cell, pick: (faults: Fault[]) => Fault[]): Promise<Result[]> {
  const { result, history } = await campaign.play({ ...cell, learn: true });
  if (result.verdict !== 'passed') return [result];
  const swept = await Promise.all(pick(faultsIn(history)).map((fault) => campaign.play({ ...cell, swept: fault })));
  return [result, ...swept.map((played) => played.result)];
}

/** A sweep that learns of no point puts in no fault. That is a silent witness, and must not pass for a clean sweep. */
export function requiringPoints(history: History): History {
  const last = history.at(-1);
  if (last?.type !== 'end' || faultsIn(history).length > 0) return history;
  const why = 'The sweep saw no write or send to put a fault at.';
  return [...history, { seq: last.seq + 1, ms: last.ms, by: 'rig', type: 'broke', why }];
}

/** In an order that does not depend on timing, so that shards agree on who takes which. */
export function faultsIn(history: History): Fault[] {
  const teardown = select(history, 'teardown')[0]?.seq ?? 0;
  const points = select(history, 'point').flatMap(({ seq, point }) => (seq < teardown ? point : []));
  return points
    .sort()
    .flatMap((point) =>
      actionsAt[point.split(':')[1] as Operation].flatMap((action) => parseFault(`${point}:${action}`) ?? []),
    );
}
