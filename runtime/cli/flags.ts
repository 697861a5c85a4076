import { InvalidArgumentError, Option } from 'commander';

export const probe = () => new Option('--probe', 'also start each agent and open ACP; no prompt is sent');
export const provider = () => new Option('--provider <key>', 'the agent, when it is not the default one');
export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function positive(text: string): number {
  if (!(Number(text) > 0 && Number(text) < 1e8)) throw new InvalidArgumentError('It must be a number above zero.');
  return Number(text);
}

export function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('It must be JSON.');
  }
}
