import type { Recipe } from '../recipe.ts';

const release = '0.1.0-rc.8';
const peers = [
  ...['anonymous-user-id', 'atomic-write', 'bash-local', 'code-runtime', 'compaction', 'fs', 'invariants'],
  ...['output-retention', 'sandbox', 'scope', 'session-telemetry', 'session-title-llm', 'shell', 'spill'],
  ...['subagent-in-process-driver', 'timeout', 'workflow'],
];

/** An older release, with its ACP bridge as a package apart. It is no evidence for the newer `acp` profile. */
export const dshRecipe: Recipe = {
  name: 'dsh',
  packages: { '@deepseek-ai/dsh': release, '@deepseek-ai/dsh-acp': '0.0.1-rc.1' },
  peers: {
    '@deepseek-ai/cordis-plugin-group': '1.0.1',
    ...Object.fromEntries(peers.map((name) => [`@deepseek-ai/dsh-${name}`, release])),
  },
  overrides: {
    '@deepseek-ai/cordis': '4.0.1',
    '@deepseek-ai/cordis-plugin-hmr': '1.0.16',
    '@deepseek-ai/cordis-plugin-include': '1.0.6',
    '@deepseek-ai/cordis-plugin-loader': '1.0.2',
    '@deepseek-ai/cordis-plugin-timer': '1.1.3',
  },
  program: '.bin/dsh',
};
