import { rmSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { Type } from 'typebox';
import { knownKeys } from '../../../../runtime/drivers/agents.ts';
import { Text } from '../../../../runtime/protocol/schemas.ts';
import { Word } from '../../../model/intents.ts';
import type { Child } from '../../../rig/child.ts';
import { type Observation, observeEnding } from '../../../rig/observations.ts';
import type { Rig } from '../../../rig/rig.ts';
import { editJson } from '../../../rig/services.ts';
import type { Waiter } from '../../../rig/waiting.ts';
import { parseOrEmpty } from '../../../witnesses/looks.ts';
import { defineStep, observing } from '../../step-kind.ts';
import { fill } from '../../variables.ts';
import { readJson } from './json.ts';

interface Other {
  daemon: Child;
  config: string;
}

const others = new WeakMap<Rig, Map<string, Other>>();

export const join = defineStep({
  about:
    "Set a device up from a `pairing` file and start its daemon: the rig's own, or `as` another, with no agent, in `{{scratch}}/<as>`",
  args: observing(['connected', 'nodeId', 'error'], { pairing: Text, as: Type.Optional(Word) }),
  presumes: ({ expect }) => (expect?.error ? {} : { connected: true }),
  run(rig, { pairing, as }, waiter) {
    const file = fill(pairing, rig.variables);
    return as ? joinAnother(rig, as, file, waiter) : joinAgain(rig, file, waiter);
  },
});

export const leave = defineStep({
  about: 'Stop the daemon of a device that joined under this name',
  args: Word,
  presumes: () => ({ exit: 0 }),
  async run(rig, name, waiter) {
    const other = others.get(rig)?.get(name);
    if (!other) throw new Error(`No device has joined as "${name}".`);
    return stop(rig, other, waiter);
  },
});

async function joinAgain(rig: Rig, pairing: string, waiter: Waiter): Promise<Observation> {
  const { places, services, inspector, data } = rig;
  const { providers } = readJson(places.daemonFile);
  await services.stop('daemon', waiter);
  rmSync(places.daemonFile);
  const made = await init(rig, places.state, pairing, waiter);
  if (made.error) return made;
  editJson(places.daemonFile, { ...data.daemon, providers });
  inspector.learnSecrets();
  await services.start('daemon', waiter);
  return parseOrEmpty(services.daemon?.stdout ?? '');
}

async function joinAnother(rig: Rig, name: string, pairing: string, waiter: Waiter): Promise<Observation> {
  const made = await init(rig, joinPath(rig.places.scratch, name), pairing, waiter);
  if (made.error) return made;
  const config = String(made.config);
  editJson(config, { providers: Object.fromEntries(knownKeys.map((key) => [key, { disabled: true }])) });
  const daemon = rig.dock(['daemon', 'run', config]);
  others.set(rig, (others.get(rig) ?? new Map()).set(name, { daemon, config }));
  await waiter.until(`the daemon of "${name}" to start`, () => daemon.stdout.includes('\n') || daemon.ending);
  const { connected, nodeId, error } = parseOrEmpty(daemon.stdout);
  if (!connected) await stop(rig, { daemon, config }, waiter);
  return { connected, nodeId, error };
}

async function init(rig: Rig, home: string, pairing: string, waiter: Waiter): Promise<Observation> {
  const child = rig.dock(['daemon', 'init', '--cwd', rig.places.workspace, '--home', home, '--pairing', pairing]);
  return observeEnding(rig, await waiter.until('dock daemon init to end', () => child.ending));
}

async function stop(rig: Rig, { daemon, config }: Other, waiter: Waiter): Promise<Observation> {
  // On Windows every signal kills at once.
  if (process.platform === 'win32') rig.dock(['daemon', 'stop', config]);
  else daemon.kill('SIGTERM');
  const { exit } = await waiter.until('the other daemon to stop', () => daemon.ending);
  return { exit };
}
