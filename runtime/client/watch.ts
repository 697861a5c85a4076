import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { DockError } from '../protocol/errors.ts';
import { limits } from '../protocol/limits.ts';
import type { Run } from '../protocol/run.ts';
import type { Connection } from './connection.ts';
import { Responder } from './responder.ts';
import type { AttachOptions } from './types.ts';

export interface RunAddress {
  runId: string;
  nodeId: string;
}

/** Follows a run from a cursor until it is no longer running, across lost links. */
export async function watch(
  connection: Connection,
  { runId, nodeId }: RunAddress,
  options: AttachOptions,
): Promise<Run> {
  const signal = AbortSignal.any([connection.closing, ...(options.signal ? [options.signal] : [])]);
  const responder = new Responder(runId, options, (method, params) => connection.call(nodeId, method, params));
  const watcher = { id: randomUUID(), answers: responder.kinds };
  let after = options.after ?? 0;
  let run: Run | undefined;
  try {
    while (!run) {
      const poll = () => connection.call(nodeId, 'events', { runId, after, waitMs: limits.pollMs, watcher });
      const page = await unlessAborted(signal, () => connection.patiently(poll, signal));
      for (const event of page.events) {
        if (event.type === 'decision') responder.withdraw(event.id);
        const consuming = options.onEvent?.(event);
        if (consuming) await unlessAborted(signal, async () => consuming);
        if (signal.aborted) throw interrupted();
        after = event.seq;
      }
      for (const ask of page.asks) responder.take(ask);
      for (const id of page.awaited) responder.remind(id);
      run = page.run;
    }
    return run;
  } finally {
    await responder.finish(run !== undefined);
    if (!run && connection.open && watcher.answers.length > 0) {
      connection.call(nodeId, 'detach', { runId, watcherId: watcher.id }).catch(() => {});
    }
  }
}

export async function unlessAborted<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  if (!signal) return work();
  if (signal.aborted) throw interrupted();
  const aborted = Promise.withResolvers<never>();
  const listener = addAbortListener(signal, () => aborted.reject(interrupted()));
  try {
    return await Promise.race([aborted.promise, work()]);
  } finally {
    listener[Symbol.dispose]();
  }
}

/** What a caller knows of a run that it could not follow to its end. */
export function unknownRun(address: RunAddress, { code, message }: DockError, lastSeen?: Run): Run {
  const blank = { provider: null, session: null, native: { threadId: null, turnId: null }, acknowledged: false };
  const error = { code, message, effect: 'possible' } as const;
  return { ...address, ...blank, ...lastSeen, state: 'unknown', text: '', usage: null, error, pending: [] };
}

function interrupted(): DockError {
  return new DockError('interrupted', 'Watching stopped. The run was not cancelled: ask for its status.');
}
