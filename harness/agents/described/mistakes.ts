import { isAbsolute } from 'node:path';
import { suggest } from '../../../runtime/protocol/explain.ts';
import { variablePattern } from '../../scenario/variables.ts';
import type { Path } from '../../scenario/yaml-file.ts';
import { adapters } from '../adapters.ts';
import { type Description, describing } from './schema.ts';

type Mistake = { path: Path; message: string };

const places = ['home', 'modelUrl', 'modelOrigin'];
const ofTools = { shell: ['command'], askingShell: ['command'], callerTool: ['name'], checklist: ['text', 'status'] };

/** What is wrong with an agent's entry in a matrix, beyond what the schema says. */
export function findAgentMistake(agent: Description & { name: string }): Mistake | undefined {
  const { name, command, files = {} } = agent;
  if (Object.hasOwn(adapters, name)) {
    // Otherwise evidence could bear the name of an agent that did not run.
    const key = Object.keys(describing).find((described) => described in agent);
    const message = `"${name}" has an adapter, so it takes no "${key}". Give your own agent another name.`;
    return key ? { path: [key], message } : undefined;
  }
  if (!command) {
    const advice = `${suggest(name, Object.keys(adapters))} For an agent of your own, add its "command".`;
    return { path: ['name'], message: `unknown agent "${name}". ${advice}` };
  }
  const outside = Object.keys(files).find((path) => isAbsolute(path) || path.split(/[/\\]/).includes('..') || !path);
  if (outside !== undefined)
    return { path: ['files', outside], message: "a file's path must be relative, and stay in the agent's home." };
  return findVariableMistake(agent);
}

function findVariableMistake(agent: Description): Mistake | undefined {
  const parts = [
    ...(['command', 'env', 'files'] as const).map((key) => ({ path: [key], value: agent[key], known: places })),
    ...Object.entries(ofTools).map(([key, known]) => ({
      path: ['tools', key],
      value: Object(agent.tools)[key],
      known,
    })),
  ];
  for (const { path, value, known } of parts.filter((part) => part.value)) {
    const used = [...JSON.stringify(value).matchAll(variablePattern)].map(([, name = '']) => name);
    const stray = used.find((name) => !known.includes(name));
    if (stray) return { path, message: `unknown variable "${stray}". ${suggest(stray, known)}` };
    const unused = path[0] === 'tools' && known.find((name) => !used.includes(name));
    if (unused) return { path, message: `"{{${unused}}}" must be somewhere in it.` };
  }
  return undefined;
}
