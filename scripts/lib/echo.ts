import { randomUUID } from 'node:crypto';
import { marker } from '../../harness/model/marker.ts';
import type { Dock, RunOptions } from '../../runtime/client/index.ts';
import type { LocalAgent } from './local-dock.ts';
import type { Converse } from './peers.ts';

/** An agent whose model answers each prompt with the name in its marker. */
export function echoing(name: string): LocalAgent {
  return { name, scriptOf: (run) => [{ say: run }] };
}

/** One turn with an `echoing` agent. A wrong answer throws, so that a failure cannot pass for speed. */
export async function echo(converse: Converse, padding = ''): Promise<void> {
  const word = randomUUID();
  const answer = await converse(`${marker(word)}${padding}`);
  if (answer.trim() !== word) throw new Error(`Expected the answer ${word}, and got: ${answer.slice(0, 500)}`);
}

export function through(dock: Dock, options: Partial<RunOptions> = {}): Converse {
  return async (prompt) => {
    const { state, text, error } = await dock.run({ ...options, prompt });
    if (state !== 'completed') throw new Error(`The run is ${state}. ${error?.message}`);
    return text;
  };
}
