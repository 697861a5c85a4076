import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { program } from '../../platform/installation.ts';
import type { Mode } from '../../protocol/run.ts';
import { type Device, type Placement, toolServerName } from '../driver.ts';
import type { TapConfig } from './tap-types.ts';

/** What `--patch` lays over the user's profile, which itself is not changed. */
export function patchFor({ folder, mode, tools = [] }: Placement, device: Device, toolSocket?: string): object[] {
  const guarded = tools.filter(({ readOnly }) => !readOnly && mode !== 'full-access');
  const tap: TapConfig = { askFor: guarded.map(({ name }) => `mcp__${toolServerName}__${name}`) };
  const skills = { providerName: 'dock', includeDefaultRoots: false, customSkillDirs: [join(folder, 'skills')] };
  const insert = [
    { id: 'dock-tap', name: pathToFileURL(program('dsh-tap')[1]).href, config: tap },
    { id: 'dock-skills', name: '@deepseek-ai/dsh-skill-filesystem', config: skills },
    ...(toolSocket ? [toolsRow(toolSocket, device)] : []),
  ];
  return [
    { id: 'sandbox-policy', config: { mode: sandboxOf(mode), workspaceRoot: device.workspace } },
    { id: 'approval', config: { policy: 'ask' } },
    // The preset in the user's settings would replace the mode in each new session, even with a wider one.
    { id: 'permission', disabled: true },
    { insert },
  ];
}

export function sandboxOf(mode: Mode = 'workspace-write'): string {
  return mode === 'full-access' ? 'danger-full-access' : mode;
}

function toolsRow(socket: string, { timeouts }: Device): object {
  const [command, script] = program('bridge');
  return {
    id: 'dock-tools',
    name: '@deepseek-ai/dsh-mcp-client',
    config: {
      transport: 'stdio',
      serverName: toolServerName,
      command,
      args: [script, socket],
      failOnStartupError: true,
      // The dock's own limits end a call, and tell the caller so.
      toolCallTimeoutMs: Math.min(2 ** 31 - 1, timeouts.toolCallMs + timeouts.callerReturnMs),
    },
  };
}
