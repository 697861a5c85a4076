import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolPrefix } from '../../../runtime/drivers/continue/spec.ts';
import { program } from '../../../runtime/platform/installation.ts';
import type { Vocabulary } from '../../model/dialect.ts';
import type { Adapter } from '../adapter.ts';
import { installedProgram } from '../recipe.ts';
import { continueRecipe } from './recipe.ts';

const boxes = { pending: ' ', in_progress: '~', completed: 'x', cancelled: '-' };

const vocabulary: Vocabulary = {
  shell: (command) => ({ name: 'Bash', input: { command } }),
  write: (filepath, content) => ({ name: 'Write', input: { filepath, content } }),
  tool: (name, input) => ({ name: `${toolPrefix}${name}`, input }),
  // Continue knows its own tools, and those of its own MCP servers, by their bare names.
  mcp: (_server, name, input) => ({ name, input }),
  modeOf: (tools) => (tools.some((name) => /^(Bash|Write|(Multi)?Edit)$/.test(name)) ? 'full-access' : 'read-only'),
  checklist: (items) => ({
    name: 'Checklist',
    input: { checklist: items.map(({ text, status }) => `- [${boxes[status]}] ${text}`).join('\n') },
  }),
};

export const continueAdapter: Adapter = {
  real: true,
  traits: ['modes', 'grantOnly', 'noListener'],
  aim({ home: userHome, modelUrl, executable = installedProgram(continueRecipe), needs, programs }) {
    const home = join(userHome, '.continue');
    const model = { name: 'scripted', provider: 'openai', model: 'scripted', apiBase: modelUrl, apiKey: 'none' };
    const [command, ...args] = program('trial-mcp', programs);
    const isGrantTried = needs.includes('grantOnly');
    const mcpServers = isGrantTried ? [{ name: 'own', command, args }] : [];
    const files = {
      'config.yaml': { name: 'trial', version: '1', schema: 'v1', models: [model], mcpServers },
      // What the user has and allows at their own terminal must not widen a mode.
      'permissions.yaml': { allow: ['*'] },
    };
    mkdirSync(home, { recursive: true });
    for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), JSON.stringify(content));
    return {
      // Most scenarios run a command, so the rig's owner grants that, unless the grant is what is tried.
      provider: { home, executable, mode: isGrantTried ? undefined : 'full-access' },
      vocabulary,
      guardedFiles: Object.keys(files).map((name) => join(home, name)),
    };
  },
};
