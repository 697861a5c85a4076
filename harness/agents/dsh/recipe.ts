import type { Recipe } from '../recipe.ts';

/** An older release, with its ACP bridge as a package apart. It is no evidence for the newer `acp` profile. */
export const dshRecipe: Recipe = {
  name: 'dsh',
  packages: { '@deepseek-ai/dsh': '0.1.0-rc.8', '@deepseek-ai/dsh-acp': '0.0.1-rc.1' },
  overrides: {
    '@deepseek-ai/cordis': '4.0.1',
    '@deepseek-ai/cordis-plugin-group': '1.0.1',
    '@deepseek-ai/cordis-plugin-hmr': '1.0.16',
    '@deepseek-ai/cordis-plugin-include': '1.0.6',
    '@deepseek-ai/cordis-plugin-loader': '1.0.2',
    '@deepseek-ai/cordis-plugin-timer': '1.1.3',
    // The bridge asks for the releases of its own time, and must share the agent's.
    '@deepseek-ai/dsh-agent': '0.1.0-rc.8',
    '@deepseek-ai/dsh-invariants': '0.1.0-rc.8',
    '@deepseek-ai/dsh-session': '0.1.0-rc.8',
    '@deepseek-ai/dsh-user-approval': '0.1.0-rc.8',
  },
  program: '@deepseek-ai/dsh/lib/bin.js',
};
