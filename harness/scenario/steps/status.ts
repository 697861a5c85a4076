import { Type } from 'typebox';
import { type Observation, runKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const status = defineStep({
  about: "Ask for a run's status: once, or `until` it is `settled` (no longer running) or `asking` for something new",
  args: observing([...runKeys, 'sameAsk'], { ...Of, until: Type.Optional(Type.Enum(['settled', 'asking'])) }),
  presumes: (args) => ({ ...presumeSuccess(args), ...(args.until === 'asking' && { state: 'running' }) }),
  run({ callers }, { of, until }, waiter) {
    const before = callers.lastAsk.get(callers.get(of).run);
    const firstAsk = (seen: Observation) => Object(seen.pending)[0];
    const isReady = (seen: Observation) => {
      if (!until || (seen.state && seen.state !== 'running')) return true;
      if (!seen.state) return callers.get(of).observation !== undefined && Object(seen.error).code !== 'node_offline';
      return until === 'asking' && firstAsk(seen) && firstAsk(seen).id !== before?.id;
    };
    return waiter.until(`the run of "${of}" to be ${until}`, async () => {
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
