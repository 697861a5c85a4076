import { Type } from 'typebox';
import { Closed } from '../../../runtime/protocol/schemas.ts';
import { defineStep } from '../step-kind.ts';

export const link = defineStep({
  about:
    "`cut` the app's or the device's link, take it `down` until it is brought `up`, or `freeze` it until both ends give it up",
  args: Closed({ side: Type.Enum(['app', 'device']), do: Type.Enum(['cut', 'down', 'up', 'freeze']) }),
  presumes: () => ({ landed: true }),
  async run({ services, record }, { side, do: action }, waiter) {
    const proxy = services.links[side];
    const { dialled } = proxy;
    proxy.down = action === 'down';
    if (action !== 'up') record({ type: 'fault', target: 'link', action: `${action} ${side}` });
    const landed = action === 'up' || (action === 'freeze' ? proxy.freeze() : proxy.cut()) > 0;
    if (!landed || action === 'down') return { landed };
    await waiter.until('both ends to give up the link', () => proxy.halfOpen === 0);
    await waiter.until(`the ${side} to dial again`, () => proxy.dialled > dialled);
    await services.awaitDevice(waiter);
    return { landed };
  },
});
