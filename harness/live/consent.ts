import { printableLine } from '../../runtime/platform/terminal.ts';
import type { AcceptOptions } from '../accept/options.ts';
import { UsageError } from '../cli/usage-error.ts';
import type { Caps } from '../history/entries.ts';
import type { Matrix } from '../scenario/matrix.ts';
import { Budget, defaultCaps } from './budget.ts';

/** Quota is spent only when both the matrix and the command line say so. */
export function assertModelAgrees({ name, data }: Matrix, options: AcceptOptions): void {
  const { model = options.list ? data.model : 'scripted', sweep, fault, mutants, dock } = options;
  if (dock && data.model === 'live') throw new UsageError(`--dock uses the device's own model. Name another matrix.`);
  if (model === 'live' && (sweep || fault || mutants))
    throw new UsageError('--sweep, --fault and --mutants need the scripted model. Leave --model live out.');
  if (model === 'live' && data.model !== 'live')
    throw new UsageError(`The matrix ${name} uses the scripted model. Name a live matrix, or leave --model out.`);
  if (model !== 'live' && data.model === 'live')
    throw new UsageError(`The matrix ${name} uses your own login and spends your quota. To run it, add --model live.`);
  if (model !== 'live' && (options.maxTurns || options.maxTokens || options.maxMinutes))
    throw new UsageError('--max-turns, --max-tokens and --max-minutes are caps for --model live.');
}

/** Says what is about to be spent, before anything else is said or started. */
export function openBudget({ data }: Matrix, { maxTurns, maxTokens, maxMinutes }: AcceptOptions): Budget {
  const { turns, tokens, minutes } = defaultCaps;
  const caps: Caps = { turns: maxTurns ?? turns, tokens: maxTokens ?? tokens, minutes: maxMinutes ?? minutes };
  const agents = printableLine(data.agents.map(({ name }) => name).join(' and '));
  console.log(
    `This run spends your quota: it uses your own ${agents} login, its model and the network.\n` +
      `It stops at ${caps.turns} turns, ${caps.tokens} tokens or ${caps.minutes} minutes. Press Ctrl+C to stop it sooner.\n`,
  );
  return new Budget(caps);
}
