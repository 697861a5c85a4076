import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { distFolder } from '../../runtime/platform/installation.ts';

/** How to install one pinned agent from npm. */
export interface Recipe {
  /** The agent's name in matrices, and its folder under `.local/agents/`. */
  name: string;
  /** Exact versions. */
  packages: Record<string, string>;
  /** The peer dependencies, where npm would take minutes to work them out or would refuse them. */
  peers?: Record<string, string>;
  /** Exact versions of indirect dependencies whose newer releases do not work. */
  overrides?: Record<string, string>;
  /** The only install script that is run, as a path under `node_modules`. */
  postinstall?: string;
  /** The agent's program, as a path under `node_modules`. */
  program: string;
}

/** The installed agent's program: this project's, else that of the checkout which the harness runs from. */
export function installedProgram(recipe: Recipe): string {
  const [own = '', ...others] = ['.', dirname(distFolder)].map((root) => programIn(agentFolder(recipe, root), recipe));
  const found = [own, ...others].find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`it is not installed. Install it with: seatrial agents install ${recipe.name}`);
}

export function agentFolder({ name }: Recipe, root = '.'): string {
  return resolve(root, '.local', 'agents', name);
}

export function programIn(folder: string, { program }: Recipe): string {
  return join(folder, 'node_modules', program);
}
