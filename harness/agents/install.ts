import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { suggest } from '../../runtime/protocol/explain.ts';
import { UsageError } from '../cli/usage-error.ts';
import { agentFolder, programIn, type Recipe } from './recipe.ts';
import { recipes } from './recipes.ts';

/** Installs each pinned agent under `.local/agents/`, unless it is there, and prints the path of its program. */
export function installAgents(names: string[]): void {
  for (const recipe of names.map(findRecipe)) {
    const folder = agentFolder(recipe);
    if (!isCurrent(folder, recipe)) install(folder, recipe);
    console.log(programIn(folder, recipe));
  }
}

function findRecipe(name: string): Recipe {
  const recipe = recipes.find((known) => known.name === name.toLowerCase());
  if (recipe) return recipe;
  const known = recipes.map((each) => each.name);
  throw new UsageError(`There is no pinned agent "${name}". ${suggest(name, known)}`);
}

function manifestOf({ packages, peers, overrides }: Recipe): string {
  return `${JSON.stringify({ private: true, dependencies: { ...packages, ...peers }, overrides }, null, 2)}\n`;
}

function isCurrent(folder: string, recipe: Recipe): boolean {
  const manifest = join(folder, 'package.json');
  return (
    [manifest, programIn(folder, recipe)].every((path) => existsSync(path)) &&
    readFileSync(manifest, 'utf8') === manifestOf(recipe)
  );
}

/** It works in a folder beside the final one, so that half an installation is never taken for a whole one. */
function install(folder: string, recipe: Recipe): void {
  const packages = Object.entries(recipe.packages).map((pair) => pair.join('@'));
  console.error(`Installing ${packages.join(' and ')}`);
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.`);
  try {
    writeFileSync(join(draft, 'package.json'), manifestOf(recipe));
    // A shell, because npm is a `.cmd` file on Windows. The line is fixed.
    const npm =
      'npm install --ignore-scripts --no-audit --no-fund --no-update-notifier --prefer-offline --loglevel=error';
    run(recipe.peers ? `${npm} --legacy-peer-deps` : npm, [], draft, true);
    if (recipe.postinstall) run(process.execPath, [join(draft, 'node_modules', recipe.postinstall)], draft, false);
    if (!existsSync(programIn(draft, recipe))) throw new Error(`npm did not install ${recipe.program}.`);
    rmSync(folder, { recursive: true, force: true });
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function run(command: string, args: string[], cwd: string, shell: boolean): void {
  const { status } = spawnSync(command, args, { cwd, shell, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`Nothing was installed, since this failed: ${[command, ...args].join(' ')}`);
}
