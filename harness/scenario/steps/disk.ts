import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Type } from 'typebox';
import { diskFullFlag } from '../../faults/trap.ts';
import type { Rig } from '../../rig/rig.ts';
import { defineStep } from '../step-kind.ts';

export const disk = defineStep({
  about: "Make every write to the daemon's store fail, or work again",
  args: Type.Enum(['full', 'free']),
  run: (rig, state) => void setDisk(rig, state),
});

export function setDisk({ places }: Rig, state: 'full' | 'free'): void {
  const flag = join(places.faults, diskFullFlag);
  if (state === 'full') writeFileSync(flag, '');
  else rmSync(flag, { force: true });
}
