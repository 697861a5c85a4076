import { remove } from '../platform/remove.ts';
import { DockError, messageOf } from '../protocol/errors.ts';
import type { OutputFile } from '../protocol/run.ts';
import { assertSessionFree } from './admission.ts';
import type { Context } from './context.ts';
import { findRun } from './reading.ts';
import type { RunRow } from './store/runs.ts';

const forgetBatch = 500;

export function collect(context: Context, runId: string): OutputFile[] {
  const { folder, released } = findFinishedRun(context, runId);
  if (released) throw new DockError('run_released', `The files of the run ${runId} have been released.`);
  return folder ? context.files.collect(folder, runId) : [];
}

export function release(context: Context, runId: string): void {
  const run = findFinishedRun(context, runId);
  context.store.commit(() => context.store.runs.release(runId));
  removeFiles(context, run);
}

/** Deletes the dock's side of a session. The agent's own record of the thread is the agent's, and stays. */
export async function forgetSession(context: Context, session: string): Promise<number> {
  const { store, backends } = context;
  assertSessionFree(context, session);
  const { folder } = store.sessions.find(session) ?? {};
  const runs = store.runs.inSession(session);
  forget(context, runs, () => store.sessions.remove(session));
  if (folder) {
    await backends.evict(folder);
    removeFolderIfUnused(context, folder);
  }
  return runs.length;
}

/** Forgets the oldest settled runs until what is kept is within the owner's bounds. */
export async function enforceRetention(context: Context): Promise<void> {
  const { store, config } = context;
  const oldestKept = Date.now() - config.retention.days * 86_400_000;
  let excess = store.runs.keptBytes() - config.retention.bytes;
  let forgotten = 0;
  for (let more = true; more && !context.stopping; ) {
    const candidates = store.runs.oldest(forgetBatch);
    const due = candidates.filter(({ createdAt, bytes }) => {
      const isDue = createdAt < oldestKept || excess > 0;
      if (isDue) excess -= bytes;
      return isDue;
    });
    if (due.length > 0) forget(context, due);
    forgotten += due.length;
    more = due.length === forgetBatch;
    if (more) await new Promise(setImmediate);
  }
  if (context.stopping) return;
  removeSpentFiles(context);
  if (forgotten === 0) return;
  store.shrink();
  context.log(`retention forgot ${forgotten} runs`);
}

export function removeFolderIfUnused({ store, backends, files, log }: Context, folder: string): void {
  try {
    const isUsed = backends.occupies(folder) || store.sessions.usesFolder(folder) || store.runs.usesFolder(folder);
    if (!isUsed) remove(files.pathOf(folder));
  } catch (error) {
    log(`the folder ${folder} was not removed: ${messageOf(error)}`);
  }
}

/** A session's row stays, so that a later turn continues its thread. That turn brings its own skills. */
function removeSpentFiles({ store, backends, files }: Context): void {
  files.dropStaged();
  for (const folder of files.folders()) {
    if (!backends.occupies(folder) && store.sessions.isSpent(folder)) remove(files.pathOf(folder));
  }
}

function forget(context: Context, runs: Pick<RunRow, 'runId' | 'folder'>[], alongside?: () => void): void {
  const { store } = context;
  store.commit(() => {
    for (const { runId } of runs) {
      store.runs.forget(runId);
      store.events.remove(runId);
    }
    alongside?.();
  });
  for (const run of runs) removeFiles(context, run);
}

function removeFiles(context: Context, { runId, folder }: Pick<RunRow, 'runId' | 'folder'>): void {
  if (!folder) return;
  context.files.removeRun(folder, runId);
  removeFolderIfUnused(context, folder);
}

function findFinishedRun(context: Context, runId: string): RunRow {
  if (context.active.has(runId)) throw new DockError('busy', `The run ${runId} is still running.`);
  return findRun(context, runId);
}
