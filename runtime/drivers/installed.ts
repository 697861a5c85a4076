import { findExecutable } from '../platform/executables.ts';
import { DockError } from '../protocol/errors.ts';
import type { ProviderSettings } from './driver.ts';
import { agentEnvironment } from './environment.ts';

/** The program that the owner names, else the one on the PATH. It only looks: nothing is run or installed. */
export function findInstalled(name: string, npmPackage: string, { executable, env }: ProviderSettings): string {
  const path = findExecutable(executable ?? name, agentEnvironment(process.env, env).PATH);
  if (path) return path;
  const problem = executable ? `${executable} is not an executable file` : `${name} is not on the PATH`;
  throw new DockError('provider_not_found', `${problem}. Install it with: npm install --global ${npmPackage}`);
}
