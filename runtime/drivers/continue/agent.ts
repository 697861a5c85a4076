import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { program } from '../../platform/installation.ts';
import { DockError } from '../../protocol/errors.ts';
import { Extension } from '../acp/extension.ts';
import type { Agent, Device, ProviderSettings } from '../driver.ts';
import { locateContinue } from './locate.ts';
import { type BridgeSpec, bridgeVariable } from './spec.ts';

/** Continue through the bridge. It can neither ask for approval nor sandbox a command, so it starts read-only. */
export function continueAgent(settings: ProviderSettings, { hidden }: Device): Agent {
  const named = settings.home ?? settings.env?.CONTINUE_GLOBAL_DIR ?? process.env.CONTINUE_GLOBAL_DIR;
  const home = resolve(named ?? join(homedir(), '.continue'));
  return {
    defaultMode: 'read-only',
    prewarm: false,
    find: () => locateContinue(settings).script,
    async prepare({ folder, mode }) {
      if (mode === 'workspace-write') {
        const advice = 'Use read-only, or full-access where the owner grants it.';
        throw new DockError('unsupported', `Continue has no sandbox to keep its writes in the workspace. ${advice}`);
      }
      if (!existsSync(join(home, 'config.yaml'))) {
        throw new DockError('launch_failed', `${home} has no config.yaml. Run "cn" once to choose a model.`);
      }
      const spec: BridgeSpec = { ...locateContinue(settings), home, folder, hidden, granted: mode === 'full-access' };
      const argv = program('continue-bridge');
      return { argv, env: { [bridgeVariable]: JSON.stringify(spec) }, native: new Extension() };
    },
  };
}
