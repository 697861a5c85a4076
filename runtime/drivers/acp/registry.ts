import { createAgentRegistry } from 'acpx/agent-registry';
import { findExecutable } from '../../platform/executables.ts';
import { DockError } from '../../protocol/errors.ts';
import type { Agent, ProviderSettings } from '../driver.ts';
import { agentEnvironment } from '../environment.ts';
import { commandAgent } from './command-agent.ts';

/** The agents whose commands acpx knows. */
export const registryKeys = createAgentRegistry().list();

const defaults: Record<string, Pick<ProviderSettings, 'mode' | 'modeIds'>> = {
  // It starts in `auto`, where it writes unasked.
  claude: { mode: 'workspace-write', modeIds: { 'workspace-write': 'default', 'full-access': 'bypassPermissions' } },
};

/** Only a program on the PATH counts. acpx's own recipes could download one with npx. */
export function registryAgent(key: string, settings: ProviderSettings): Agent {
  const path = agentEnvironment(process.env, settings.env).PATH;
  const resolveExecutable = (name: string) => findExecutable(name, path);
  const registry = createAgentRegistry({ resolveExecutable, resolvePackageRoot: () => undefined });
  const installed = () => {
    const launch = registry.inspect(key)?.launch;
    if (launch?.kind === 'installed') return commandAgent({ ...defaults[key], ...settings, command: launch.argv });
    const missing = launch?.requirements.map(({ name }) => name).join(' and ') ?? key;
    throw new DockError('provider_not_found', `${missing} is not on the PATH. Install it, or give a "command".`);
  };
  return {
    defaultMode: defaults[key]?.mode,
    prewarm: false,
    find: () => installed().find(),
    prepare: (placement) => installed().prepare(placement),
  };
}
