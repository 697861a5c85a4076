import { Type } from 'typebox';
import { select } from '../../history/entries.ts';
import { type Observation, runKeys } from '../../rig/observations.ts';
import type { Rig } from '../../rig/rig.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

/** Each look starts a process, so they are this far apart while the witnesses show nothing to find. */
const longestGapMs = 1000;

export const status = defineStep({
  about: "Ask for a run's status: once, or `until` it is `settled` (no longer running) or `asking` for something new",
  args: observing([...runKeys, 'sameAsk'], { ...Of, until: Type.Optional(Type.Enum(['settled', 'asking'])) }),
  presumes: (args) => ({ ...presumeSuccess(args), ...(args.until === 'asking' && { state: 'running' }) }),
  run(rig, { of, until }, waiter) {
    const { callers } = rig;
    const before = callers.lastAsk.get(callers.get(of).run);
    const firstAsk = (seen: Observation) => Object(seen.pending)[0];
    const isReady = (seen: Observation) => {
      if (!until || (seen.state && seen.state !== 'running')) return true;
      if (!seen.state) return callers.get(of).observation !== undefined && Object(seen.error).code !== 'node_offline';
      return until === 'asking' && firstAsk(seen) && firstAsk(seen).id !== before?.id;
    };
    let lookedAt = performance.now();
    return waiter.until(`the run of "${of}" to be ${until}`, async () => {
      if (until && isStillWorking(rig, of) && performance.now() - lookedAt < longestGapMs) return false;
      lookedAt = performance.now();
      const seen = await callers.ask('status', of, waiter);
      return (
        isReady(seen) && {
          ...seen,
          sameAsk: before !== undefined && JSON.stringify(before) === JSON.stringify(firstAsk(seen)),
        }
      );
    });
  },
});

/** Whether its caller still waits, and its agent has neither asked nor stopped. */
function isStillWorking({ callers, history, services }: Rig, of: string): boolean {
  const { run, observation } = callers.get(of);
  const last = select(history.read(), 'agent').findLast((frame) => frame.run === run);
  return !observation && services.isRunning('daemon') && last?.name !== 'ask' && last?.name !== 'stop';
}
