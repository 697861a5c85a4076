import { Text } from '../../../runtime/protocol/schemas.ts';
import { endingKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const steer = defineStep({
  about: 'Add text to a running turn',
  args: observing(endingKeys, { ...Of, text: Text }),
  presumes: presumeSuccess,
  run: (rig, { of, text }, waiter) => rig.callers.ask('steer', of, waiter, { text }),
});
