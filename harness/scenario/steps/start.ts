import { Type } from 'typebox';
import { revive } from '../../faults/recover.ts';
import type { Rig } from '../../rig/rig.ts';
import type { Waiter } from '../../rig/waiting.ts';
import { parseOrEmpty } from '../../witnesses/looks.ts';
import { defineStep } from '../step-kind.ts';

export const start = defineStep({
  about:
    'Start the `server` or the `daemon` again, or `both` as far as they have died. `rivals` starts two daemons at once, of which one must win',
  args: Type.Enum(['server', 'daemon', 'both', 'rivals']),
  presumes: (what) => (what === 'rivals' ? { outcomes: ['already_running', 'running'] } : {}),
  async run(rig, what, waiter) {
    if (what === 'rivals') return startRivals(rig, waiter);
    await (what === 'both' ? revive(rig, waiter) : rig.services.start(what, waiter));
    return undefined;
  },
});

async function startRivals(rig: Rig, waiter: Waiter) {
  const rivals = [1, 2].map(() => rig.dock(['daemon', 'run', rig.places.daemonFile], { role: 'daemon' }));
  await waiter.until('both daemons to answer', () =>
    rivals.every(({ stdout, ending }) => stdout.includes('\n') || ending),
  );
  const outcomes = rivals.map(({ stdout }) =>
    parseOrEmpty(stdout).running ? 'running' : parseOrEmpty(stdout).error?.code,
  );
  rig.services.daemon = rivals[outcomes.indexOf('running')];
  return { outcomes: outcomes.sort() };
}
