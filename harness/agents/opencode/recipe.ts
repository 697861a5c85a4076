import type { Recipe } from '../recipe.ts';

export const opencodeRecipe: Recipe = {
  name: 'opencode',
  packages: { 'opencode-ai': '1.19.5' },
  // It puts this platform's binary at the path below, whose name is the same everywhere.
  postinstall: 'opencode-ai/postinstall.mjs',
  program: 'opencode-ai/bin/opencode.exe',
};
