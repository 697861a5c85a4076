import { DockError } from '../protocol/errors.ts';
import type { Params } from '../protocol/methods.ts';
import type { EventPage, Run } from '../protocol/run.ts';
import type { Context } from './context.ts';
import type { Watcher } from './run/answerers.ts';
import { orphanOutcome } from './run/outcomes.ts';
import type { RunRow } from './store/runs.ts';

export function findRun({ store }: Context, runId: string): RunRow {
  const row = store.runs.find(runId);
  if (!row) throw new DockError('run_not_found', `The run ${runId} never arrived at this device.`);
  if (row.forgotten)
    throw new DockError('run_forgotten', `The run ${runId} took place, and its record has been deleted.`);
  return row;
}

/** A run as the store has it. */
export function describeRun(context: Context, runId: string): Run {
  const { provider, session, state, text, threadId, turnId, usage, error, acknowledged } = findRun(context, runId);
  const active = context.active.get(runId);
  const run: Run = {
    runId,
    nodeId: context.config.nodeId,
    provider,
    session,
    state,
    text,
    native: { threadId, turnId },
    usage: JSON.parse(usage ?? 'null'),
    error: JSON.parse(error ?? 'null'),
    pending: active?.asks.pending.filter((ask) => ask.kind !== 'tool') ?? [],
    acknowledged: acknowledged === 1,
  };
  if (state !== 'running' || active) return run;
  const orphan = orphanOutcome(threadId !== null, 'not_stored');
  return { ...run, state: orphan.state, error: orphan.error?.toJSON() ?? null };
}

/** The stored events after a cursor. With `waitMs`, it waits that long for there to be anything to say. */
export async function readEvents(context: Context, params: Params<'events'>, caller: string): Promise<EventPage> {
  const { runId, after, waitMs = 0 } = params;
  const watcher = params.watcher && { ...params.watcher, caller };
  if (watcher) context.active.get(runId)?.answerers.arrive(watcher);
  const page = readPage(context, runId, after, watcher);
  if (waitMs === 0 || page.run || page.events.length + page.asks.length + page.awaited.length > 0) return page;
  await context.news.next(runId, waitMs);
  return readPage(context, runId, after, watcher);
}

function readPage(context: Context, runId: string, after: number, watcher?: Watcher): EventPage {
  const { store, active, reconciling } = context;
  const events = store.events.page(runId, after);
  const page: EventPage = { events, asks: [], awaited: [] };
  if ((events.at(-1)?.seq ?? after) < store.events.last(runId)) return page;
  const running = active.get(runId);
  if (running) return watcher ? { ...page, ...running.answerers.take(watcher) } : page;
  // An `unknown` that is being looked up may be about to settle, so a watcher stays for that.
  return reconciling.has(runId) ? page : { ...page, run: describeRun(context, runId) };
}
