import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Device, Placement } from '../driver.ts';

const profile = 'seatrial-dock';

/**
 * The mode as a Codex permission profile, given on the command line so that the user's configuration is not changed.
 * Unlike a plain sandbox mode, a profile can keep the dock's credentials and other sessions' files from commands,
 * even approved ones. Approvals go to the caller: by default Codex would send them to a reviewer model.
 */
export function sandboxFor(
  { folder, mode, hasFiles }: Placement,
  { hidden }: Pick<Device, 'hidden'>,
): { args: string[]; modeId: string } {
  if (mode === 'full-access') return { args: [], modeId: 'agent-full-access' };
  const writes = mode === 'workspace-write';
  // Inside a denied folder Codex shows only writable ones, so the session's is one, with read-only parts.
  const parts = { inputs: 'read', skills: 'read', outputs: writes ? 'write' : 'read' };
  const own = [[folder, 'write'], ...Object.entries(parts).map(([part, right]) => [join(folder, part), right])];
  const access = [...hidden.map((path) => [path, 'deny']), ...(writes || hasFiles ? own : [])];
  const entries = access
    .filter(([path = '']) => existsSync(path))
    .map(([path = '', right]) => `${JSON.stringify(realpathSync(path))}="${right}"`);
  const overrides = [
    `permissions.${profile}={extends="${writes ? ':workspace' : ':read-only'}",filesystem={${[...new Set(entries)]}}}`,
    `default_permissions="${profile}"`,
    'approval_policy="on-request"',
    'approvals_reviewer="user"',
  ];
  return { args: overrides.flatMap((override) => ['-c', override]), modeId: `permission-profile:${profile}` };
}
