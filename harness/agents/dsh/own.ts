import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { findExecutable } from '../../../runtime/platform/executables.ts';
import type { Adapter } from '../adapter.ts';
import { installedProgram } from '../recipe.ts';
import { dshRecipe } from './recipe.ts';

export const ownDsh: Adapter['own'] = ({ env, executable }) => {
  const home = resolve(env.DSH_HOME || join(homedir(), '.dsh'));
  if (!existsSync(home)) throw new Error('It has no home folder. Run `dsh` once first, or set DSH_HOME.');
  const given = ['DEEPSEEK_API_KEY', 'DEEPSEEK_BASE_URL'].flatMap((name) => (env[name] ? [[name, env[name]]] : []));
  return {
    provider: {
      home,
      // The home's profiles belong to the user's own release, so that comes before the pinned one.
      executable: executable ?? findExecutable('dsh', env.PATH) ?? installedProgram(dshRecipe),
      env: Object.fromEntries(given),
    },
    secrets: Object.values(Object.fromEntries(given)),
    guardedFiles: guardedIn(home),
  };
};

/** A release that has an `acp` profile writes it when it is first used, so only one that is there is guarded. */
export function guardedIn(home: string): string[] {
  const profile = ['package.json', 'cordis.patch.yml'].map((name) => join(home, 'profiles', 'acp', name));
  const own = ['settings.yaml', 'cordis.patch.yml', '.credentials.yaml', '.env'].map((name) => join(home, name));
  return [...own, ...profile.filter((path) => existsSync(path))];
}
