import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toolServerName } from '../../../runtime/drivers/driver.ts';
import { releaseOf } from '../../../runtime/drivers/dsh/release.ts';
import type { Vocabulary } from '../../model/dialect.ts';
import type { Adapter } from '../adapter.ts';
import { installedProgram } from '../recipe.ts';
import { guardedIn, ownDsh } from './own.ts';
import { dshRecipe } from './recipe.ts';

const vocabulary: Vocabulary = {
  shell: (command, ask) => ({
    name: process.platform === 'win32' ? 'pwsh' : 'bash',
    input: {
      command,
      description: 'A trial',
      ...(ask && { sandbox_permissions: 'danger-full-access', justification: 'A trial' }),
    },
  }),
  write: (path, content) => ({ name: 'write', input: { file_path: path, content } }),
  tool: (name, input) => ({ name: `mcp__${toolServerName}__${name}`, input }),
  checklist: (items) => ({
    name: 'todo_write',
    input: { todos: items.map(({ text, status }) => ({ content: text, status })) },
  }),
};

export const dsh: Adapter = {
  real: true,
  traits: ['modes'],
  own: ownDsh,
  aim({ home: usersHome, modelUrl, executable = installedProgram(dshRecipe) }) {
    const home = join(usersHome, '.dsh');
    const files = {
      // A user who allows everything. The driver must hold the session to its mode all the same.
      'settings.yaml': { permission: { defaultPreset: 'danger-full-access' } },
      'cordis.patch.yml': ['session-title-llm', 'llm-retry'].map((id) => ({ id, disabled: true })),
      ...olderProfile(executable),
    };
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(join(home, path, '..'), { recursive: true });
      writeFileSync(join(home, path), JSON.stringify(content));
    }
    return {
      provider: { executable, home, env: { DEEPSEEK_BASE_URL: modelUrl, DEEPSEEK_API_KEY: 'not-a-real-key' } },
      vocabulary,
      guardedFiles: guardedIn(home),
    };
  },
};

/** The pinned release has no `acp` profile, so its user writes one. A release that has one is left to use it. */
function olderProfile(executable: string): Record<string, object> {
  const { version, folder = '' } = releaseOf(executable) ?? {};
  if (version !== dshRecipe.packages['@deepseek-ai/dsh']) return {};
  const bridge = join(folder, '..', 'dsh-acp', 'lib', 'index.js');
  const acp = {
    id: 'acp',
    name: pathToFileURL(bridge).href,
    config: { provider: 'deepseek-official', model: 'deepseek-v4-flash' },
  };
  return {
    'profiles/acp/package.json': { dsh: { profile: { bundles: ['@deepseek-ai/dsh-base'] } } },
    'profiles/acp/cordis.patch.yml': [{ id: 'hmr', disabled: true }, { insert: [acp] }],
  };
}
