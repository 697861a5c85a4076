import { Type } from 'typebox';
import { defineStep } from '../step-kind.ts';

export const stop = defineStep({
  about: 'Stop the server or the daemon as its owner would',
  args: Type.Enum(['server', 'daemon']),
  presumes: () => ({ exit: 0 }),
  async run(rig, name, waiter) {
    rig.record({ type: 'fault', target: name, action: 'stop' });
    return { exit: (await rig.services.stop(name, waiter, true))?.exit };
  },
});
