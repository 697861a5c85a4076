import { runKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const cancel = defineStep({
  about: 'Cancel a run from a second terminal',
  args: observing(runKeys, Of),
  presumes: presumeSuccess,
  run({ callers, record }, { of }, waiter) {
    record({ type: 'wish', run: callers.get(of).run });
    return callers.ask('cancel', of, waiter);
  },
});
