import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolServerName } from '../../../runtime/drivers/driver.ts';
import { shellQuote } from '../../../runtime/platform/executables.ts';
import type { Vocabulary } from '../../model/dialect.ts';
import type { Adapter } from '../adapter.ts';
import { installedProgram } from '../recipe.ts';
import { opencodeRecipe } from './recipe.ts';

const switchedOff = ['MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map((name) => `OPENCODE_DISABLE_${name}`);

/** The user's own rule lets through what is run with this. */
const allowedShell = process.platform === 'win32' ? 'powershell -NoProfile -Command' : 'sh -c';

const vocabulary: Vocabulary = {
  shell: (command, ask) => ({
    name: 'bash',
    input: { command: ask ? command : `${allowedShell} ${shellQuote(command)}`, description: 'A trial' },
  }),
  write: (filePath, content) => ({ name: 'write', input: { filePath, content } }),
  tool: (name, input) => ({ name: `${toolServerName}_${name}`, input }),
  checklist: (items) => ({
    name: 'todowrite',
    input: { todos: items.map(({ text, status }) => ({ content: text, status, priority: 'medium' })) },
  }),
  // It does not offer the model a tool that is denied.
  modeOf: (tools) => (['bash', 'edit', 'write'].some((name) => tools.includes(name)) ? undefined : 'read-only'),
};

export const opencode: Adapter = {
  real: true,
  traits: ['modes', 'modelChoice'],
  aim({ home, modelUrl, executable = installedProgram(opencodeRecipe) }) {
    const folder = join(home, 'config', 'opencode');
    const config = join(folder, 'opencode.json');
    mkdirSync(folder, { recursive: true });
    writeFileSync(config, JSON.stringify(configure(modelUrl)));
    const env = Object.fromEntries(['OPENCODE_PURE', ...switchedOff].map((name) => [name, '1']));
    return {
      provider: { executable, home, env },
      vocabulary,
      guardedFiles: [config, join(home, 'data', 'opencode', 'auth.json')],
    };
  },
};

function configure(baseURL: string): object {
  const variants = { low: { reasoningEffort: 'low' }, high: { reasoningEffort: 'high' } };
  // A user who allows everything. The driver must turn the first rule into a question, and keep the second.
  const bash = { '*': 'allow', [`${allowedShell} *`]: 'allow' };
  return {
    // OpenCode adds this line to a file that lacks it.
    $schema: 'https://opencode.ai/config.json',
    model: 'scripted/first',
    enabled_providers: ['scripted'],
    snapshot: false,
    permission: 'allow',
    agent: { title: { disable: true }, 'dock-workspace-write': { permission: { bash } } },
    provider: {
      scripted: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL, apiKey: 'none' },
        models: { first: { id: 'scripted/first', variants }, second: { id: 'scripted/second', variants } },
      },
    },
  };
}
