import { Type } from 'typebox';
import { Closed } from '../../../runtime/protocol/schemas.ts';
import { recoverByReceipt, revive } from '../../faults/recover.ts';
import { signal } from '../../faults/signals.ts';
import { type Blow, describeEvent, drawSchedule } from '../../faults/storm.ts';
import { select } from '../../history/entries.ts';
import type { Rig } from '../../rig/rig.ts';
import type { Waiter } from '../../rig/waiting.ts';
import { defineStep } from '../step-kind.ts';
import { setDisk } from './disk.ts';

const upTo = (maximum: number) => Type.Integer({ minimum: 1, maximum });

export const storm = defineStep({
  about:
    'Put many runs, sessions and callers through a random schedule of faults, chosen by `--seed`, then recover each by its receipt',
  args: Closed({ runs: upTo(100), sessions: upTo(20), faults: upTo(100) }),
  presumes: () => ({ landed: true }),
  async run(rig, size, waiter) {
    const { seed } = rig.setting;
    const schedule = drawSchedule(seed, size);
    rig.record({ type: 'schedule', seed, events: schedule.map(describeEvent) });
    for (const event of schedule) {
      const due = rig.history.read().length + event.afterLines;
      const isCalm = () => rig.callers.all.every(({ observation }) => observation);
      await waiter.renewed().until('the runs to move on', () => rig.history.read().length >= due || isCalm());
      setDisk(rig, 'free');
      if ('start' in event) rig.callers.start(event.start);
      else await strike(rig, event.blow, event.run, waiter.renewed());
    }
    setDisk(rig, 'free');
    await recoverByReceipt(rig, waiter);
    const { length } = select(rig.history.read(), 'fault');
    return { landed: length > 0, faults: length };
  },
});

async function strike(rig: Rig, blow: Blow, run: string, waiter: Waiter): Promise<void> {
  const [verb, target = ''] = blow.split(' ');
  if (verb === 'kill') await signal(rig, target === 'caller' ? run : target, 'SIGKILL', waiter);
  if (verb === 'fill') setDisk(rig, 'full');
  if (verb === 'cut') {
    rig.record({ type: 'fault', target: 'link', action: blow });
    rig.services.links[target as 'app' | 'device'].cut();
  }
  if (verb === 'cancel') {
    rig.record({ type: 'wish', run });
    await rig.callers.ask('cancel', run, waiter);
  }
  await revive(rig, waiter);
}
