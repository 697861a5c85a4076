import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Store } from '../../runtime/daemon/store/store.ts';
import { dial } from '../../runtime/protocol/dial.ts';
import { routes } from '../../runtime/protocol/link.ts';
import type { Row } from '../lib/bench-table.ts';
import { echo, through } from '../lib/echo.ts';
import { LocalDock } from '../lib/local-dock.ts';
import { interleave, timed } from '../lib/sampling.ts';

export default async function scale(folder: string): Promise<Row[]> {
  await using small = await LocalDock.start(join(folder, 'small'));
  await using large = await LocalDock.start(join(folder, 'large'));
  await using crowded = await LocalDock.start(join(folder, 'crowded'));
  const [few, many, amongDevices] = [await seed(small, 100), await seed(large, 100_000), await seed(crowded, 100)];
  await connectDevices(crowded, 200);
  const status = await interleave({ few, many, amongDevices }, { rounds: 300, warmUps: 100 });
  const start = await interleave({ ours: () => restart(large), theirs: () => restart(small) }, { rounds: 15 });
  const target = { atMost: 1.5 };
  return [
    { work: '`status` with 100,000 stored runs', ours: status.many, beside: 'with 100', theirs: status.few, target },
    { work: 'Daemon start with 100,000 stored runs', ...start, beside: 'with 100', target },
    {
      work: '`status` with 200 devices connected',
      ours: status.amongDevices,
      beside: 'with one',
      theirs: status.few,
      target,
    },
    await eightAtOnce(join(folder, 'eight')),
  ];
}

/** Stores finished runs as the daemon does, and returns the work of asking for one after another of them. */
async function seed(local: LocalDock, count: number): Promise<() => Promise<void>> {
  await local.stop('daemon');
  const runIds = Array.from({ length: count }, () => randomUUID());
  const store = new Store(local.places.state);
  const events = [
    { type: 'state', state: 'running' },
    { type: 'text', text: 'Done.' },
    { type: 'state', state: 'completed' },
  ];
  store.commit(() => {
    for (const runId of runIds) {
      store.runs.insert({ runId, inputSha256: '0'.repeat(64), provider: 'scripted', session: null });
      store.runs.markDispatched(runId, runId, null);
      store.events.append(
        runId,
        events.map((event) => JSON.stringify(event)),
      );
      store.runs.settle(runId, { state: 'completed', text: 'Done.' });
    }
  });
  store.close();
  await local.run('daemon');
  const app = await local.connect();
  let asked = 0;
  return async () => {
    const { state } = await app.status({ nodeId: 'device', runId: `${runIds[asked++ % count]}` });
    assert.equal(state, 'completed');
  };
}

/** Beside the one real daemon, the others are invited, join and keep their heartbeat, all from this process. */
async function connectDevices(local: LocalDock, total: number): Promise<void> {
  for (let number = 1; number < total; number++) {
    const { invitation } = await local.issue('invite', `device-${number}`);
    await dial('device', { url: local.url, token: randomUUID(), invitation }, routes({}));
  }
  const nodes = await (await local.connect()).listNodes();
  assert.equal(nodes.filter(({ connected }) => connected).length, total);
}

/** Up to its first answer, so that what a daemon puts off until it is up counts too. */
async function restart(local: LocalDock): Promise<number> {
  const app = await local.connect();
  await local.stop('daemon');
  return timed(async () => {
    await local.run('daemon');
    await app.inventory({ nodeId: 'device' });
  });
}

async function eightAtOnce(folder: string): Promise<Row> {
  const sessions = Array.from({ length: 8 }, (_, index) => `session-${index}`);
  let gate = { missing: 0, ...Promise.withResolvers<void>() };
  await using local = await LocalDock.start(folder, {
    name: 'codex',
    scriptOf: (run) => [{ hold: 'gate' }, { say: run }],
    // The model answers none until it has been asked by all, so they really do run at once.
    async hold() {
      if (--gate.missing > 0) return gate.promise;
      gate.resolve();
    },
  });
  const app = await local.connect();
  const turn = (session: string) => echo(through(app, { session }));
  const samples = await interleave(
    {
      ours() {
        gate = { missing: sessions.length, ...Promise.withResolvers() };
        return Promise.all(sessions.map(turn));
      },
      async theirs() {
        for (const session of sessions) await turn(session);
      },
    },
    { rounds: 5 },
  );
  return {
    work: 'Eight warm Codex turns at once on one device',
    ...samples,
    beside: 'one after another',
    target: { atMost: 1 },
  };
}
