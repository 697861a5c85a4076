import { type Problem, suggest } from '../../runtime/protocol/explain.ts';
import { counterNames } from '../checks/counters.ts';
import { operators } from '../checks/matching.ts';
import { parseFault } from '../faults/points.ts';
import { isOwnName } from './own-names.ts';
import type { ScenarioData } from './schema.ts';
import { isNonce, modelVariables, rigVariables, variablesIn } from './variables.ts';

const processNames = ['server', 'daemon', 'agent'];
const sdkOnly = ['tools', 'reply', 'pause'];

interface Leaf {
  path: string[];
  key: string;
  value: unknown;
}

export function holdsOf(data: ScenarioData): string[] {
  return namesUnder(data, ['hold', 'pause']);
}

/** Finds the first name that refers to nothing. Left alone, a misspelt name could let a scenario pass for no reason. */
export function findBrokenReference(data: ScenarioData): Problem | undefined {
  const problems = [...stepProblems(data), ...counterProblems(data), ...leavesOf(data).flatMap(leafProblems)];
  if (data.fault && !parseFault(data.fault))
    problems.push({ path: ['fault'], message: 'that action cannot happen at that kind of point.' });
  return problems[0];
}

/** Only nonces and the agent's name are known when a history is judged, so another variable could never match. */
export function findUnfilledVariable(data: ScenarioData): Problem | undefined {
  for (const { path, value } of leavesOf(data.steps, ['steps']).filter((leaf) => leaf.path[3] === 'expect')) {
    const name = variablesIn(value).find((used) => !isNonce(used) && used !== 'agent');
    if (name) return { path, message: `{{${name}}} has no value under "expect". Only nonces and {{agent}} have one.` };
  }
  return undefined;
}

function* stepProblems(data: ScenarioData): Generator<Problem> {
  const callers: string[] = [];
  const holds = holdsOf(data);
  for (const [index, step] of data.steps.entries()) {
    const [kind = '', args] = Object.entries(step)[0] ?? [];
    if (isOwnName(kind)) continue;
    const at = (...rest: string[]) => ['steps', String(index), kind, ...rest];
    const fields: Record<string, string | undefined> = typeof args === 'object' ? Object(args) : {};
    if ((kind === 'reach' || kind === 'release') && !holds.includes(String(args)))
      yield unknown(at(), 'hold', String(args), holds);
    for (const key of ['of', 'again', 'sameIdAs', 'to']) {
      const known = key === 'to' ? [...callers, ...processNames] : callers;
      const name = fields[key];
      if (name && !known.includes(name)) yield unknown(at(key), 'caller', name, known);
    }
    const needsSdk =
      sdkOnly.find((key) => key in fields) ??
      (/^(allow|throw|vague)$/.test(fields.approvals ?? '') ? 'approvals' : undefined);
    if (needsSdk && fields.via !== 'sdk' && !fields.again)
      yield { path: at(needsSdk), message: 'the command line cannot do this. Add "via: sdk".' };
    if (!fields.as) continue;
    if ([...callers, ...processNames].includes(fields.as))
      yield { path: at('as'), message: `the name "${fields.as}" is taken.` };
    callers.push(fields.as);
  }
}

function counterProblems(data: ScenarioData): Problem[] {
  const known = [...counterNames, ...namesUnder(data, ['effect', 'after']).map((name) => `effect.${name}`)];
  return Object.keys(data.counters ?? {}).flatMap((name) =>
    known.includes(name) ? [] : unknown(['counters', name], 'counter', name, known),
  );
}

function leafProblems({ path, key, value }: Leaf): Problem[] {
  if (key.startsWith('$') && path.includes('expect') && !operators.includes(key))
    return [unknown(path, 'operator', key, operators)];
  const known = [...rigVariables, ...(path.includes('model') ? modelVariables : []), 'nonce'];
  return variablesIn(value).flatMap((name) =>
    isNonce(name) || known.includes(name) ? [] : unknown(path, 'variable', name, known),
  );
}

function namesUnder(data: ScenarioData, keys: string[]): string[] {
  const named = leavesOf(data).filter(
    ({ path, key, value }) => keys.includes(key) && typeof value === 'string' && !path.includes('expect'),
  );
  return [...new Set(named.map(({ value }) => String(value)))];
}

function leavesOf(parent: unknown, above: string[] = []): Leaf[] {
  if (typeof parent !== 'object' || parent === null) return [];
  return Object.entries(parent).flatMap(([key, value]) => [
    { path: [...above, key], key, value },
    ...leavesOf(value, [...above, key]),
  ]);
}

function unknown(path: string[], what: string, name: string, known: string[]): Problem {
  return { path, message: `unknown ${what} "${name}". ${suggest(name, known)}` };
}
