import { Type } from 'typebox';
import { revive } from '../../faults/recover.ts';
import { defineStep } from '../step-kind.ts';

export const start = defineStep({
  about: 'Start the server or the daemon again, or with `both` whichever has died, and wait for the device to connect',
  args: Type.Enum(['server', 'daemon', 'both']),
  async run(rig, name, waiter) {
    await (name === 'both' ? revive(rig, waiter) : rig.services.start(name, waiter));
    return undefined;
  },
});
