import { createAgentRegistry } from 'acpx/agent-registry';
import { findExecutable } from '../../platform/executables.ts';
import { DockError } from '../../protocol/errors.ts';
import type { Agent, ProviderSettings } from '../driver.ts';
import { agentEnvironment } from '../environment.ts';
import { commandAgent } from './command-agent.ts';

/** The agents whose commands acpx knows. */
export const registryKeys = createAgentRegistry().list();

/** The agents that are known to have a mode in which they ask before they write. They may not start in it. */
const knownModeIds: Record<string, ProviderSettings['modeIds']> = {
  claude: { 'workspace-write': 'default', 'full-access': 'bypassPermissions' },
  gemini: { 'workspace-write': 'default', 'full-access': 'yolo' },
};

const needsMode =
  'It may write without asking, so it needs a "mode" in the daemon\'s config: "full-access" to take it as it is, or a ' +
  'narrower one with the agent\'s own name for it under "modeIds".';

/** Only a program on the PATH counts. acpx's own recipes could download one with npx. */
export function registryAgent(key: string, settings: ProviderSettings): Agent {
  const path = agentEnvironment(process.env, settings.env).PATH;
  const resolveExecutable = (name: string) => findExecutable(name, path);
  const registry = createAgentRegistry({ resolveExecutable, resolvePackageRoot: () => undefined });
  const defaultMode = knownModeIds[key] && 'workspace-write';
  const modeIds = { ...knownModeIds[key], ...settings.modeIds };
  const installed = () => {
    const launch = registry.inspect(key)?.launch;
    if (launch?.kind === 'installed') return commandAgent({ ...settings, modeIds, command: launch.argv });
    const missing = launch?.requirements.map(({ name }) => name).join(' and ') ?? key;
    throw new DockError('provider_not_found', `${missing} is not on the PATH. Install it, or give a "command".`);
  };
  return {
    defaultMode,
    withheld: (settings.mode ?? defaultMode) ? undefined : needsMode,
    lacksReadOnly: !modeIds['read-only'],
    prewarm: false,
    find: () => installed().find(),
    async prepare(placement) {
      const launch = await installed().prepare(placement);
      // Full access forbids nothing, so it holds in whatever mode the agent starts.
      return placement.mode === 'full-access' ? { ...launch, modeId: modeIds['full-access'] } : launch;
    },
  };
}
