import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Type } from 'typebox';
import { diskFullFlag } from '../../faults/trap.ts';
import { defineStep } from '../step-kind.ts';

export const disk = defineStep({
  about: "Make every write to the daemon's store fail, or work again",
  args: Type.Enum(['full', 'free']),
  run(rig, state) {
    const flag = join(rig.places.faults, diskFullFlag);
    if (state === 'full') writeFileSync(flag, '');
    else rmSync(flag, { force: true });
    return undefined;
  },
});
