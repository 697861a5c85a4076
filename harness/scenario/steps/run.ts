import type { Inventory } from '../../../runtime/protocol/inventory.ts';
import { callerKeys, observeEnding } from '../../rig/observations.ts';
import type { Rig } from '../../rig/rig.ts';
import { RunFields } from '../../rig/run-spec.ts';
import type { Waiter } from '../../rig/waiting.ts';
import { defineStep, observing } from '../step-kind.ts';

export const run = defineStep({
  about: 'Start a caller that runs a prompt. With `expect`, wait for its end; without, leave it in the background',
  args: observing(callerKeys, RunFields),
  async run(rig, { expect, ...spec }, waiter) {
    const chosen = spec.choose ? await secondAdvertised(rig, waiter) : undefined;
    rig.callers.start({ ...spec, ...chosen });
    return expect && rig.callers.ended(spec.as, waiter);
  },
});

async function secondAdvertised(rig: Rig, waiter: Waiter) {
  const child = rig.dock(['client', 'inventory', rig.places.clientFile], { role: 'caller' });
  const { providers } = observeEnding(
    rig,
    await waiter.until('the inventory', () => child.ending),
  ) as Partial<Inventory>;
  const { models, efforts } = providers?.find(({ key }) => key === rig.setting.agent.name) ?? {};
  // With nothing advertised, the run must fail rather than quietly take the defaults.
  return { modelId: models?.[1] ?? 'none advertised', effort: efforts?.[1] ?? 'none advertised' };
}
