import { runKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const acknowledge = defineStep({
  about: 'Accept that a run stays `unknown`',
  args: observing(runKeys, Of),
  presumes: presumeSuccess,
  run: (rig, { of }, waiter) => rig.callers.ask('acknowledge', of, waiter),
});
