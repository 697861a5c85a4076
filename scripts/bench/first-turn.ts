import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { prewarmAfterMs } from '../../runtime/daemon/run/active-run.ts';
import type { Row } from '../lib/bench-table.ts';
import { echo, echoing, through } from '../lib/echo.ts';
import { LocalDock } from '../lib/local-dock.ts';
import { acpxRuntime, peerAgent } from '../lib/peers.ts';
import { interleave, timed } from '../lib/sampling.ts';
import { untilQuiet } from '../lib/usage.ts';

export default async function firstTurn(folder: string): Promise<Row[]> {
  const codex = echoing('codex');
  await using ready = await LocalDock.start(join(folder, 'ready'), codex);
  await using unready = await LocalDock.start(join(folder, 'unready'), { ...codex, provider: { prewarm: false } });
  await using forAcpx = await peerAgent(join(folder, 'acpx'), codex);
  const runtime = acpxRuntime(forAcpx);
  const [readyApp, unreadyApp] = [await ready.connect(), await unready.connect()];
  const { ours, cold, theirs } = await interleave(
    {
      async ours() {
        const ms = await whenQuiet(() => echo(through(readyApp, { session: randomUUID() })));
        // The daemon now starts the next agent. That must not fall into another contender's sample.
        await delay(prewarmAfterMs + 100);
        return ms;
      },
      cold: () => whenQuiet(() => echo(through(unreadyApp, { session: randomUUID() }))),
      theirs: () => whenQuiet(async () => echo(await runtime.open())),
    },
    { rounds: 5 },
  );
  const beside = '`acpx/runtime`';
  return [
    { work: 'First turn of a new session, daemon idle', ours, beside, theirs, target: { timesFaster: 4 } },
    { work: 'The same with no agent started ahead', ours: cold, beside, theirs },
  ];
}

async function whenQuiet(work: () => Promise<unknown>): Promise<number> {
  await untilQuiet();
  return timed(work);
}
