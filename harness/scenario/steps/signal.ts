import { Type } from 'typebox';
import { signal as sendSignal } from '../../faults/signals.ts';
import { Word } from '../../model/intents.ts';
import { callerKeys } from '../../rig/observations.ts';
import { defineStep, observing } from '../step-kind.ts';

export const signal = defineStep({
  about: 'Signal a caller, the `server`, the `daemon` or the `agent`, and wait for it to end',
  args: observing(callerKeys, {
    to: Word,
    name: Type.Enum(['SIGINT', 'SIGTERM', 'SIGKILL']),
    withChildren: Type.Optional(Type.Boolean({ description: "Kill the daemon's launchers at the same instant" })),
  }),
  presumes: () => ({ landed: true }),
  run: (rig, { to, name, withChildren }, waiter) => sendSignal(rig, to, name, waiter, withChildren),
});
