import { findExecutable } from '../../platform/executables.ts';
import { DockError } from '../../protocol/errors.ts';
import type { Agent, ProviderSettings } from '../driver.ts';
import { agentEnvironment } from '../environment.ts';
import { Extension } from './extension.ts';

/** The agent that the owner describes with `command`. */
export function commandAgent({ command: [name = '', ...args] = [], env, modeIds }: ProviderSettings): Agent {
  const find = () => {
    const path = findExecutable(name, agentEnvironment(process.env, env).PATH);
    if (path) return path;
    throw new DockError(
      'provider_not_found',
      `${name} is not an executable file or on the PATH. Correct its "command".`,
    );
  };
  return {
    lacksReadOnly: modeIds && !modeIds['read-only'],
    prewarm: false,
    find,
    prepare: async ({ mode }) => ({
      argv: [find(), ...args],
      env: {},
      modeId: mode && (modeIds?.[mode] ?? mode),
      native: new Extension(),
    }),
  };
}
