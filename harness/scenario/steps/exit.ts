import { callerKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing } from '../step-kind.ts';

export const exit = defineStep({
  about: 'Wait for a caller in the background to end',
  args: observing(callerKeys, Of),
  run: (rig, { of }, waiter) => rig.callers.ended(of, waiter),
});
