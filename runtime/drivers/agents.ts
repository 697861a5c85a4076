import { commandAgent } from './acp/command-agent.ts';
import { registryAgent, registryKeys } from './acp/registry.ts';
import { codexAgent } from './codex/agent.ts';
import { continueAgent } from './continue/agent.ts';
import type { Agent, Device, ProviderSettings } from './driver.ts';
import { dshAgent } from './dsh/agent.ts';
import { opencodeAgent } from './opencode/agent.ts';

/** The agents that have a driver of their own, the preferred one first. */
const builtIn: Record<string, (settings: ProviderSettings, device: Device) => Agent> = {
  codex: codexAgent,
  opencode: opencodeAgent,
  dsh: dshAgent,
  continue: continueAgent,
};

export const builtInKeys = Object.keys(builtIn);
/** Every key that needs no `command`. */
export const knownKeys = [...new Set([...builtInKeys, ...registryKeys])];

export function createAgent(key: string, settings: ProviderSettings, device: Device): Agent {
  const { command, driver = key } = settings;
  if (command) return commandAgent(settings);
  return builtIn[driver]?.(settings, device) ?? registryAgent(driver, settings);
}
