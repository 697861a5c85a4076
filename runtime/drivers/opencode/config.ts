import { join } from 'node:path';
import { DockError } from '../../protocol/errors.ts';
import type { Mode } from '../../protocol/run.ts';
import { type Placement, toolServerName } from '../driver.ts';

/** Each mode is an OpenCode agent of its own, since an agent's rules outrank the global ones. */
export function modeIdOf(mode: Mode = 'workspace-write'): string {
  return `dock-${mode}`;
}

/** The configuration that OpenCode lays over the user's. It goes by the environment, so that no file is changed. */
export function configFor(placement: Placement, ownersContent = '{}'): string {
  const owners = parseOwners(ownersContent);
  const modeId = modeIdOf(placement.mode);
  const ours = {
    share: 'disabled',
    default_agent: modeId,
    agent: { ...owners.agent, [modeId]: { mode: 'primary', permission: permissionsFor(placement) } },
    skills: { ...owners.skills, paths: [...(owners.skills?.paths ?? []), join(placement.folder, 'skills')] },
  };
  return JSON.stringify({ ...owners, ...ours });
}

/** Left alone, OpenCode runs commands and edits files unasked. Of two rules that match, the later one wins. */
function permissionsFor({ mode, folder, tools = [] }: Placement): object {
  // A subagent has rules of its own, and its requests for approval never reach ACP.
  const always = { task: 'deny' };
  if (mode === 'full-access') return { external_directory: 'allow', ...always };
  const changing = mode === 'read-only' ? 'deny' : { '*': 'ask' };
  const harmless = tools.filter(({ readOnly }) => readOnly).map(({ name }) => [`${toolServerName}_${name}`, 'allow']);
  return {
    // Every MCP tool is named <server>_<tool>.
    '*_*': 'ask',
    ...Object.fromEntries(harmless),
    external_directory: { [join(folder, '*')]: 'allow' },
    plan_enter: 'deny',
    plan_exit: 'deny',
    webfetch: 'ask',
    websearch: 'ask',
    bash: changing,
    edit: changing,
    ...always,
  };
}

function parseOwners(content: string): { agent?: object; skills?: { paths?: string[] } } {
  try {
    return Object(JSON.parse(content));
  } catch {
    throw new DockError('launch_failed', 'OPENCODE_CONFIG_CONTENT in the provider\'s "env" is not JSON.');
  }
}
