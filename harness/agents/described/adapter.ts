import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Capability } from '../../../runtime/protocol/inventory.ts';
import type { Vocabulary } from '../../model/dialect.ts';
import { fill } from '../../scenario/variables.ts';
import type { Adapter } from '../adapter.ts';
import type { Description } from './schema.ts';

/** Plain ACP lets the dock assume these of any agent. One whose tool is not described has not claimed it. */
const shownBy = { permissionInteractions: 'askingShell', callerTools: 'callerTool', checklist: 'checklist' } as const;

/** The adapter of an agent that a matrix describes, which is started as `argv`. */
export function describedAdapter(description: Description, [program = '', ...args]: string[]): Adapter {
  const { env, files = {}, mode, modeIds, traits = [], tools = {} } = description;
  return {
    real: true,
    traits,
    lacks: Object.entries(shownBy).flatMap(([capability, tool]) => (tools[tool] ? [] : (capability as Capability))),
    aim({ home, modelUrl, executable = program }) {
      const variables = { home, modelUrl, modelOrigin: new URL(modelUrl).origin };
      const guardedFiles = Object.entries(fill(files, variables)).map(([path, content]) => {
        mkdirSync(dirname(join(home, path)), { recursive: true });
        writeFileSync(join(home, path), typeof content === 'string' ? content : JSON.stringify(content));
        return join(home, path);
      });
      return {
        provider: { command: [executable, ...fill(args, variables)], env: fill(env ?? {}, variables), mode, modeIds },
        vocabulary: vocabularyOf(description),
        guardedFiles,
      };
    },
  };
}

function vocabularyOf({ dialect, tools }: Description): Vocabulary {
  const { shell, askingShell, callerTool, checklist } = tools ?? {};
  return {
    dialect,
    offersNoTools: tools && Object.keys(tools).length === 0,
    shell(command, ask) {
      const call = ask ? askingShell : shell;
      if (call) return fill(call, { command });
      throw new Error(`This scenario runs a command. Describe the agent's "tools.${ask ? 'askingShell' : 'shell'}".`);
    },
    tool: callerTool && ((name, input) => ({ ...fill(callerTool, { name }), input })),
    checklist:
      checklist &&
      ((items) => {
        const { key, item, ...named } = checklist;
        return { ...named, input: { [key]: items.map((values) => fill(item, values)) } };
      }),
  };
}
