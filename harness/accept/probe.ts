import { rmSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Sdk from '../../runtime/client/index.ts';
import { ownRelease } from '../../runtime/platform/installation.ts';
import { messageOf } from '../../runtime/protocol/errors.ts';
import type { Inventory, ProviderInfo } from '../../runtime/protocol/inventory.ts';
import type { Evidence } from '../evidence/schema.ts';
import { observeEnding } from '../rig/observations.ts';
import { Rig } from '../rig/rig.ts';
import type { RigSetting } from '../rig/setting.ts';
import { Waiter } from '../rig/waiting.ts';
import { parseScenario } from '../scenario/scenario.ts';
import { readJson } from '../scenario/steps/hosts/json.ts';

const probeDeadlineMs = 120_000;

export interface AgentFacts {
  version: string | null;
  /** The capabilities that the dock declares for it, and its adapter's traits. */
  capabilities: string[];
  /** Why it cannot be tried here. */
  problem?: string;
  /** The rest of that story, for the terminal alone: it holds the agent's own words, which can be anything. */
  withheld?: string;
  deployment?: Evidence['deployment'];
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
    if (found?.status === 'failed') {
      const problem = `${name} cannot be tried here: it failed to start, or to open a session.`;
      return { version: null, capabilities: [], problem, withheld: rig.history.redactor.text(`${found.detail}`) };
    }
    if (found?.status === 'not_found') hideProgramFolder(rig);
    if (found?.status !== 'ready') throw new Error(found?.detail ?? Object(error).message);
    const claimed = declaredBy(found).filter((name) => !adapter.lacks?.some((lacking) => lacking === name));
    return { version: found.version ?? null, capabilities: [...claimed, ...adapter.traits] };
  } catch (error) {
    const problem = interruption.aborted
      ? `${interruption.reason}`
      : `${name} cannot be tried here: ${messageOf(error)}`;
    return { version: null, capabilities: [], problem: rig.history.redactor.text(problem) };
  } finally {
    await rig.close();
    rig.history.close();
    rmSync(setting.root, { recursive: true, force: true });
  }
}

/** Asks a deployed dock about its agent, and what each of its three parts is. */
export async function probeDeployment(artifact: string, clientFile: string, name: string): Promise<AgentFacts> {
  const { connectDock }: typeof Sdk = await import(pathToFileURL(join(artifact, 'client.js')).href);
  let dock: Sdk.Dock | undefined;
  try {
    dock = await connectDock(clientFile);
    const { release: device, providers } = await dock.inventory({ probe: true });
    const deployment = { client: ownRelease(), server: await dock.serverRelease(), device };
    const found = providers.find(({ key }) => key === name);
    if (found?.status === 'ready')
      return { version: found.version ?? null, capabilities: declaredBy(found), deployment };
    return {
      version: null,
      capabilities: [],
      deployment,
      problem: `On that device ${name} is ${found?.status ?? 'not configured'}.`,
    };
  } catch (error) {
    // Only the code, since the message may name a host.
    const problem = `The dock cannot be used (${Object(error).code}). See why with: dock client doctor`;
    return { version: null, capabilities: [], problem };
  } finally {
    await dock?.close();
  }
}

/** The dock names the program that it did not find, and a folder can name a person. */
function hideProgramFolder({ places, setting, history }: Rig): void {
  const { command = [], executable = command[0] ?? '' } = readJson(places.daemonFile).providers[setting.agent.name];
  if (isAbsolute(executable)) history.redactor.hide(dirname(executable), '<folder>');
}

function declaredBy({ capabilities }: ProviderInfo): string[] {
  return Object.entries(capabilities ?? {}).flatMap(([capability, has]) => (has ? capability : []));
}
