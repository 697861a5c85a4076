import { Type } from 'typebox';
import { endingKeys, eventKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const events = defineStep({
  about: "Read a run's stored events",
  args: observing([...endingKeys, ...eventKeys], { ...Of, after: Type.Optional(Type.Integer({ minimum: 0 })) }),
  presumes: presumeSuccess,
  run: (rig, { of, after }, waiter) => rig.callers.ask('events', of, waiter, { after }),
});
