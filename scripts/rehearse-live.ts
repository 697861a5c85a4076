// Tries the live path without a login or quota: `rehearse-live.ts AGENT [ARGS OF accept…]`.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { adapters } from '../harness/agents/adapters.ts';
import { rehearse } from './lib/rehearsal.ts';

const [name = '', ...args] = process.argv.slice(2);
const live = Object.entries(adapters).filter(([, { own }]) => own);
const adapter = new Map(live).get(name);
if (!adapter) {
  console.error(`Name an agent that has a live matrix: ${live.map(([key]) => key).join(', ')}.`);
  process.exit(64);
}
const home = resolve('.local', 'rehearsals', randomUUID());
try {
  process.exitCode = await rehearse({ adapter, home, args: ['--matrix', `live-${name}`, ...args] });
} finally {
  rmSync(home, { recursive: true, force: true });
}
