import { commandAgent } from './acp/command-agent.ts';
import { codexAgent } from './codex/agent.ts';
import type { Agent, Device, ProviderSettings } from './driver.ts';
import { dshAgent } from './dsh/agent.ts';
import { opencodeAgent } from './opencode/agent.ts';

/** The agents that need no `command`, the preferred one first. */
const builtIn: Record<string, (settings: ProviderSettings, device: Device) => Agent> = {
  codex: codexAgent,
  opencode: opencodeAgent,
  dsh: dshAgent,
};

export const builtInKeys = Object.keys(builtIn);

export function createAgent(key: string, settings: ProviderSettings, device: Device): Agent {
  const create = settings.command ? undefined : builtIn[key];
  return create ? create(settings, device) : commandAgent(settings);
}
