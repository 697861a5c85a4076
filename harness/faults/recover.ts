import { select } from '../history/entries.ts';
import type { Rig } from '../rig/rig.ts';
import { Stuck, type Waiter } from '../rig/waiting.ts';
import { holdsOf } from '../scenario/references.ts';

/** Starts whatever died, and waits until the device is connected again. */
export async function revive(rig: Rig, waiter: Waiter): Promise<void> {
  const { services } = rig;
  const killed = select(rig.history.read(), 'fault').filter(({ action }) => action.startsWith('kill'));
  for (const name of ['server', 'daemon'] as const) {
    const isDying = killed.some(({ target, pid }) => target === name && pid === services[name]?.pid);
    if (isDying) await waiter.until(`the ${name} to die`, () => !services.isRunning(name));
    if (!services.isRunning(name)) await services.start(name, waiter);
  }
  await services.awaitDevice(waiter);
}

/**
 * Does what a user would after a fault: starts what died, and gives each run's very command again, receipt and all.
 * That must join a run that arrived and start one that did not. Every caller must then come to an end.
 */
export async function recoverByReceipt(rig: Rig, waiter: Waiter): Promise<void> {
  const { callers } = rig;
  await revive(rig, waiter);
  for (const name of holdsOf(rig.data)) rig.folder.release(name);
  let attempts = 0;
  for (const { run } of callers.all.filter((caller) => caller.run === caller.spec.as)) {
    const { state } = await waiter.renewed().until(`the run "${run}" to be found again`, async () => {
      const as = `${run}-again-${++attempts}`;
      callers.start({ as, again: run });
      const found = await callers.ended(as, waiter.renewed());
      const { code, effect } = Object(found.error);
      // Only a refusal that certainly had no effect may be tried again.
      const isPassing = effect === 'none' && ['busy', 'node_offline', 'unreachable', 'link_lost'].includes(code);
      return !isPassing && found;
    });
    const { error } = callers.get(`${run}-again-${attempts}`).observation ?? {};
    if (!state && Object(error).code !== 'session_blocked')
      throw new Stuck(`the run "${run}" to be found again: ${JSON.stringify(error)}`);
    if (state === 'unknown') await callers.ask('reconcile', run, waiter.renewed());
  }
  for (const { spec } of callers.all) await callers.ended(spec.as, waiter.renewed());
  rig.record({ type: 'recovered' });
}
