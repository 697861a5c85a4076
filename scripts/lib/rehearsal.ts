import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Adapter, AimedAgent } from '../../harness/agents/adapter.ts';
import { standIn } from '../../harness/live/stand-in.ts';
import type { Intent } from '../../harness/model/intents.ts';
import { enterIsolation } from '../../harness/rig/network.ts';

const dist = join(import.meta.dirname, '..', '..', 'dist');

export interface Rehearsal {
  adapter: Adapter;
  /** The folder that stands for the user's home. */
  home: string;
  args: string[];
  /** Changes what the model does, to make it disobey. */
  embellish?(script: Intent[]): Intent[];
}

/** Runs `accept --model live` with no route out, for a user whose agent is aimed at the scripted model. */
export async function rehearse({ adapter, home, args, embellish }: Rehearsal): Promise<number> {
  if (enterIsolation() !== 'loopback-only') throw new Error('A rehearsal needs a network namespace of its own.');
  let aimed: AimedAgent;
  const model = standIn(() => aimed.vocabulary, embellish);
  mkdirSync(home, { recursive: true });
  const unused = { dock: [], env: {}, clientFile: '', needs: [], quirks: [] };
  aimed = adapter.aim({ ...unused, home, modelUrl: await model.listen(), programs: dist });
  const env = { PATH: process.env.PATH, HOME: home, ...aimed.provider.env };
  const argv = [join(dist, 'seatrial.js'), 'accept', '--model', 'live', ...args];
  const [exit] = await once(spawn(process.execPath, argv, { env, stdio: 'inherit' }), 'exit');
  model.close();
  return exit ?? 1;
}
