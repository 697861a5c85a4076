import { findExecutable } from '../platform/executables.ts';
import { DockError } from '../protocol/errors.ts';
import type { ProviderSettings } from './driver.ts';
import { agentEnvironment } from './environment.ts';

/** The program that the owner names, else the one on the PATH. It only looks: nothing is run or installed. */
export function findInstalled(name: string, npmPackage: string, { executable, env }: ProviderSettings): string {
  const path = findExecutable(executable ?? name, agentEnvironment(process.env, env).PATH);
  if (path) return path;
  throw notInstalled(name, npmPackage, executable);
}

export function notInstalled(name: string, npmPackage: string, executable?: string): DockError {
  const problem = executable
    ? `${executable} is not an executable file. Correct the path, or install it`
    : `${name} is not on the PATH. Install it`;
  return new DockError('provider_not_found', `${problem} with: npm install --global ${npmPackage}`);
}
