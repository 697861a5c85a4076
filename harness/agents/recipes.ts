import { continueRecipe } from './continue/recipe.ts';
import { dshRecipe } from './dsh/recipe.ts';
import { opencodeRecipe } from './opencode/recipe.ts';
import type { Recipe } from './recipe.ts';

/** What `seatrial agents install` knows. */
export const recipes: Recipe[] = [opencodeRecipe, dshRecipe, continueRecipe];
