import { runKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const reconcile = defineStep({
  about: "Look an `unknown` run up in the agent's own record",
  args: observing(runKeys, Of),
  presumes: presumeSuccess,
  run: (rig, { of }, waiter) => rig.callers.ask('reconcile', of, waiter),
});
