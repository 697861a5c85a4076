import { existsSync } from 'node:fs';
import type { Dock, Run, RunOptions } from '../../client/index.ts';
import { readReceipt } from '../../client/receipts.ts';
import { buildRequest } from '../../client/request.ts';
import { DockError, hasCode } from '../../protocol/errors.ts';
import type { Desk } from './desk.ts';
import { defaultWaitSeconds, type Input } from './schemas.ts';
import { reviewPrefix, viewRun } from './view.ts';

export function startRun(desk: Desk, { key, ...task }: Input<'start_run'>): Promise<object> {
  return start(desk, key, { ...task, session: task.session ?? `run-${desk.identify(key).runId}` });
}

/** The device sends no prompt until the agent has confirmed the mode, so one that lacks it never sees the review. */
export function startReview(desk: Desk, { key, paths = [], prompt, ...task }: Input<'start_review'>): Promise<object> {
  // Once the instruction is added, nothing further on could tell.
  if (prompt.trim() === '') throw new DockError('invalid_input', 'The prompt is blank.');
  const scope = paths.length > 0 ? `\nKeep to these paths: ${JSON.stringify(paths)}` : '';
  return start(desk, key, {
    ...task,
    prompt: `${prompt}\n\nThis is a review. Change nothing, and ask for no wider access.${scope}`,
    mode: 'read-only',
    session: `${reviewPrefix}${desk.identify(key).runId}`,
  });
}

async function start(desk: Desk, key: string, task: RunOptions): Promise<object> {
  const dock = await desk.dock();
  const options = { ...task, ...desk.identify(key) };
  const earlier = await findEarlier(dock, options);
  const run = earlier ?? (await dispatch(dock, options));
  if (run.state === 'failed' && run.error?.effect === 'none') {
    const message = `Refused: no prompt was sent, and another try needs a new key. ${run.error.message}`;
    throw new DockError(run.error.code, message, 'none');
  }
  return { ...viewRun(key, options.receipt, run), repeated: earlier !== undefined };
}

/** A repeated start only reads, unless the first one never arrived. */
async function findEarlier(dock: Dock, options: RunOptions & { runId: string; receipt: string }) {
  if (!existsSync(options.receipt)) return undefined;
  const { inputSha256, nodeId } = readReceipt(options.receipt);
  if (inputSha256 !== buildRequest(options, options.runId).inputSha256 || nodeId !== (options.nodeId ?? nodeId)) {
    throw new DockError('conflict', 'This key was used with other input. Other work needs a new key.');
  }
  return dock.status(options.receipt).catch((error) => {
    if (!hasCode(error, 'run_not_found')) throw error;
    return undefined;
  });
}

/** Watches only until the agent has the prompt, which is the run's first event, so that a refusal comes at once. */
async function dispatch(dock: Dock, options: RunOptions & { receipt: string }): Promise<Run> {
  const begun = new AbortController();
  const signal = AbortSignal.any([begun.signal, AbortSignal.timeout(defaultWaitSeconds * 1000)]);
  const seen = await dock.run({
    ...options,
    signal,
    onEvent: () => begun.abort(),
    onApproval: 'wait',
    onElicitation: 'wait',
  });
  return dock.status(options.receipt).catch(() => seen);
}
