import { params } from '../../runtime/protocol/schemas.ts';
import { agentFrames, type History, select } from '../history/entries.ts';
import { isLive } from './facts.ts';

const methods = ['nodes', ...Object.keys(params)];
const agentNames = ['newSession', 'resume', 'setMode', 'prompt', 'cancel', 'ask', 'decision'] as const;

/** Beside these there is `effect.<name>` for each effect. */
export const counterNames = [
  ...methods.map((method) => `server.${method}`),
  ...agentNames.map((name) => `agent.${name}`),
  ...['model.turn', 'model.background', 'caller.tool', 'store.runs', 'process.leftover'],
];

/** The counters of a history. One whose witness was not seen to be alive is left out, since its zero would prove nothing. */
export function countAll(history: History, alsoNamed: string[] = []): Record<string, number> {
  const counters: Record<string, number> = {};
  const isAlive = (witness: string) => select(history, 'alive').some(({ by }) => by === witness);
  const entered = select(history, 'request').filter(({ by }) => by === 'server');
  if (entered.length > 0) {
    for (const method of methods) {
      const name = `server.${method}`;
      const { length } = entered.filter((request) => request.method === method);
      if (length > 0 || method === 'prepare' || method === 'execute' || alsoNamed.includes(name))
        counters[name] = length;
    }
  }
  // With no agent ever started, a witness that saw requests enter the daemon is alive and had nothing else to see.
  const neverStarted =
    !isLive(history) &&
    select(history, 'asked').length === 0 &&
    select(history, 'request').some(({ by }) => by === 'daemon');
  if (agentFrames(history, 'initialize').length > 0 || neverStarted) {
    for (const name of agentNames) counters[`agent.${name}`] = agentFrames(history, name).length;
  }
  if (isAlive('model')) {
    counters['model.turn'] = select(history, 'asked').filter(({ run }) => run).length;
    counters['model.background'] = select(history, 'asked').filter(({ run }) => !run).length;
  }
  if (isAlive('caller')) counters['caller.tool'] = select(history, 'handled').length;
  const effects = select(history, 'effects').at(-1)?.found;
  if (effects) {
    for (const name of alsoNamed) if (name.startsWith('effect.')) counters[name] = 0;
    for (const { name, count } of effects) counters[`effect.${name}`] = (counters[`effect.${name}`] ?? 0) + count;
  }
  for (const { runs } of select(history, 'store').slice(-1)) counters['store.runs'] = runs.length;
  for (const { processes } of select(history, 'remains').slice(-1)) counters['process.leftover'] = processes;
  for (const { turns, unmetered, inputTokens, outputTokens, totalTokens } of select(history, 'usage')) {
    const spent = { turns, unmetered, inputTokens, outputTokens, totalTokens };
    for (const [name, count] of Object.entries(spent)) counters[`usage.${name}`] = count;
  }
  return counters;
}
