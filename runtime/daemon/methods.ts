import { ownRelease } from '../platform/installation.ts';
import { check, type Validator } from '../protocol/explain.ts';
import { limits } from '../protocol/limits.ts';
import { type Handler, unknownMethod } from '../protocol/link.ts';
import type { Method, Params, Relayed, Results } from '../protocol/methods.ts';
import { assertWithin } from '../protocol/sizes.ts';
import * as valid from '../protocol/validators.ts';
import { admit } from './admission.ts';
import type { Context } from './context.ts';
import { collect, forgetSession, release } from './housekeeping.ts';
import { describeRun, findRun, readEvents } from './reading.ts';
import { acknowledge, reconcile } from './recovery.ts';
import { notActive } from './run/active-run.ts';
import type { Watcher } from './run/answerers.ts';
import { closedAsk } from './run/asks.ts';

type Table = {
  [M in Method]: [Validator<Params<M>>, (params: Params<M>, caller: string) => Results[M] | Promise<Results[M]>];
};

/** The device's methods, as the server relays them. */
export function deviceMethods(context: Context): Handler {
  const { store, files, active, config, providers } = context;
  const activeOr = (runId: string, refusal: () => Error) => {
    const run = active.get(runId);
    if (run) return run;
    findRun(context, runId);
    throw refusal();
  };
  const asksOf = ({ runId, id }: { runId: string; id: string }) => activeOr(runId, () => closedAsk(id)).asks;

  const table: Table = {
    inventory: [
      valid.inventory,
      async ({ probe }) => ({
        nodeId: config.nodeId,
        release: ownRelease(),
        platform: `${process.platform}-${process.arch}`,
        providers: await providers.describe(probe),
      }),
    ],
    prepare: [
      valid.prepare,
      (params) => ({ uploads: files.stage(params, store.runs.find(params.runId) !== undefined) }),
    ],
    execute: [valid.execute, (params) => admit(context, params)],
    getExecution: [valid.ofRun, ({ runId }) => describeRun(context, runId)],
    events: [valid.events, (params, caller) => readEvents(context, params, caller)],
    detach: [
      valid.detach,
      ({ watcherId }) => {
        dismissWatchers(context, ({ id }) => id === watcherId);
        return null;
      },
    ],
    approve: [valid.approve, (params) => asksOf(params).approve(params)],
    reply: [valid.reply, (params) => asksOf(params).reply(params)],
    toolResult: [valid.toolResult, (params) => asksOf(params).giveResult(params)],
    cancel: [
      valid.ofRun,
      async ({ runId }) => {
        active.get(runId)?.cancel();
        await active.get(runId)?.done;
        return describeRun(context, runId);
      },
    ],
    steer: [
      valid.steer,
      ({ runId, text }) => {
        assertWithin(Buffer.byteLength(text), limits.promptBytes, 'Bytes in the text');
        return activeOr(runId, notActive).steer(text);
      },
    ],
    reconcile: [valid.ofRun, ({ runId }) => reconcile(context, runId)],
    acknowledge: [valid.ofRun, ({ runId }) => acknowledge(context, runId)],
    collect: [valid.ofRun, ({ runId }) => ({ files: collect(context, runId) })],
    release: [
      valid.ofRun,
      ({ runId }) => {
        release(context, runId);
        return { released: true };
      },
    ],
    forgetSession: [valid.forgetSession, async ({ session }) => ({ forgotten: await forgetSession(context, session) })],
  };

  return (method, relayed) => {
    const { caller, params } = relayed as Relayed;
    if (method === 'callerLeft') return dismissWatchers(context, (watcher) => watcher.caller === caller);
    if (!Object.hasOwn(table, method)) throw unknownMethod(method);
    const [validate, handle] = table[method as Method] as [
      Validator<unknown>,
      (params: unknown, caller: string) => unknown,
    ];
    return handle(check(validate, params, method), caller);
  };
}

/** Frees the seats of watchers that are gone, for whoever attaches next. The runs are not touched. */
export function dismissWatchers({ active, news }: Context, isGone: (watcher: Watcher) => boolean): void {
  for (const [runId, run] of active) {
    run.answerers.leave(isGone);
    news.announce(runId);
  }
}
