import type { Recipe } from '../recipe.ts';

export const continueRecipe: Recipe = {
  name: 'continue',
  packages: { '@continuedev/cli': '1.5.47' },
  program: '@continuedev/cli/dist/cn.js',
};
