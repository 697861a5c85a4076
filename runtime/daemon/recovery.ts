import type { Outcome } from '../drivers/driver.ts';
import { DockError, messageOf } from '../protocol/errors.ts';
import type { EventBody, Run } from '../protocol/run.ts';
import type { Context } from './context.ts';
import { describeRun, findRun } from './reading.ts';
import { orphanOutcome, withinAnswerLimit } from './run/outcomes.ts';
import type { RunRow } from './store/runs.ts';

/** Closes the runs that an earlier daemon left running, and starts looking them up. Its processes must be dead. */
export function recoverRuns(context: Context): void {
  for (const row of context.store.runs.unsettled().filter(({ state }) => state === 'running')) {
    const report = (error: unknown) => context.log(`run ${row.runId} was not reconciled: ${messageOf(error)}`);
    try {
      storeOutcome(context, row, orphanOutcome(row.threadId !== null, 'daemon_stopped'));
    } catch (error) {
      report(error);
    }
    reconcile(context, row.runId).catch(report);
  }
}

/** Settles an `unknown` run if the agent's own record shows how it ended. No session or prompt is involved. */
export async function reconcile(context: Context, runId: string): Promise<Run> {
  const { reconciling, news } = context;
  if (describeRun(context, runId).state === 'unknown' && !reconciling.has(runId)) {
    const lookup = lookUp(context, findRun(context, runId)).finally(() => {
      reconciling.delete(runId);
      news.announce(runId);
    });
    reconciling.set(runId, lookup);
  }
  await reconciling.get(runId);
  return describeRun(context, runId);
}

export function acknowledge(context: Context, runId: string): Run {
  const { state } = describeRun(context, runId);
  if (state !== 'unknown') throw new DockError('conflict', `The run is ${state}. Only an unknown run is acknowledged.`);
  const row = findRun(context, runId);
  if (row.state === 'running') storeOutcome(context, row, orphanOutcome(true, 'not_stored'));
  context.store.commit(() => context.store.runs.acknowledge(runId));
  return describeRun(context, runId);
}

async function lookUp(context: Context, row: RunRow): Promise<void> {
  const provider = context.providers.get(row.provider);
  if (provider.describe().capabilities?.resultQuery === false) return;
  provider.assertUsable();
  const found = await provider.borrow((backend) => backend.lookup(row.threadId ?? '', row.runId));
  // The record says that the turn was interrupted, not that its commands are dead.
  const mayStillAct = found?.state === 'cancelled' && JSON.parse(row.error ?? '{}').code === 'cancel_unconfirmed';
  if (!found || mayStillAct) return;
  storeOutcome(context, findRun(context, row.runId), withinAnswerLimit(found));
  context.log(`run ${row.runId} reconciled as ${found.state}`);
}

function storeOutcome({ store, files }: Context, { runId, folder }: RunRow, outcome: Outcome): void {
  const messages = (outcome.messages ?? []).map((message): EventBody => ({ type: 'message', ...message }));
  const events: EventBody[] = [...messages, { type: 'state', state: outcome.state }];
  store.commit(() => {
    store.events.append(
      runId,
      events.map((event) => JSON.stringify(event)),
    );
    store.runs.settle(runId, outcome, folder ? files.bytesOfRun(folder, runId) : 0);
  });
}
