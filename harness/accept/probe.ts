import { rmSync } from 'node:fs';
import { messageOf } from '../../runtime/protocol/errors.ts';
import type { Inventory } from '../../runtime/protocol/inventory.ts';
import { observeEnding } from '../rig/observations.ts';
import { Rig } from '../rig/rig.ts';
import type { RigSetting } from '../rig/setting.ts';
import { Waiter } from '../rig/waiting.ts';
import { parseScenario } from '../scenario/scenario.ts';

const probeDeadlineMs = 120_000;

export interface AgentFacts {
  version: string | null;
  /** The capabilities that the dock declares for it, and its adapter's traits. */
  capabilities: string[];
  /** Why it cannot be tried here. */
  problem?: string;
}

/** Asks the runtime under test what it declares of an agent, so that a capability that it has dropped is noticed. */
export async function probeAgent(
  setting: Omit<RigSetting, 'scenario'>,
  interruption: AbortSignal,
): Promise<AgentFacts> {
  const scenario = parseScenario(
    'probe',
    'probe',
    '{ title: Probe, provider: { prewarm: false }, steps: [stop: daemon] }',
  );
  const { name, adapter } = setting.agent;
  const rig = new Rig({ ...setting, scenario });
  const waiter = new Waiter(interruption, probeDeadlineMs);
  try {
    await rig.start(waiter);
    const child = rig.dock(['client', 'inventory', rig.places.clientFile, '--probe']);
    const { providers, error } = observeEnding(rig, await waiter.until('the inventory', () => child.ending));
    const found = (providers as Inventory['providers'] | undefined)?.find(({ key }) => key === name);
    if (found?.status !== 'ready') throw new Error(found?.detail ?? Object(error).message);
    const declared = Object.entries(found.capabilities ?? {}).flatMap(([capability, has]) => (has ? capability : []));
    return { version: found.version ?? null, capabilities: [...declared, ...adapter.traits] };
  } catch (error) {
    const problem = interruption.aborted
      ? 'The run was interrupted.'
      : `${name} cannot be tried here: ${messageOf(error)}`;
    return { version: null, capabilities: [], problem: rig.history.redactor.text(problem) };
  } finally {
    await rig.close();
    rig.history.close();
    rmSync(setting.root, { recursive: true, force: true });
  }
}
