import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { defaultHeartbeatMs } from '../../runtime/protocol/websocket-link.ts';
import type { Row } from '../lib/bench-table.ts';
import { echo, echoing, through } from '../lib/echo.ts';
import { LocalDock } from '../lib/local-dock.ts';
import { cpuMs, memoryMiB, untilQuiet } from '../lib/usage.ts';

/** Measured after a turn, when everything that a daemon needs has been loaded. */
export default async function idle(folder: string): Promise<Row[]> {
  await using local = await LocalDock.start(folder, echoing('codex'));
  using node = spawn(process.execPath, ['-e', 'process.stdin.resume()'], { env: local.env });
  await echo(through(await local.connect(), { session: 'idle' }));
  // V8 collects what the start left behind some seconds after the last work.
  await delay(2 * defaultHeartbeatMs);
  await untilQuiet();

  const used = () => cpuMs(local.daemon?.pid) + cpuMs(local.server?.pid);
  const before = used();
  await delay(defaultHeartbeatMs);
  const busy = { ours: [used() - before], theirs: [defaultHeartbeatMs], target: { atMost: 0.005 } };
  const floor = { beside: 'an idle Node process', theirs: [memoryMiB(node.pid)], unit: 'MiB', target: { atMost: 2.5 } };
  return [
    { work: 'Memory of the idle daemon, agents aside', ours: [memoryMiB(local.daemon?.pid)], ...floor },
    { work: 'Memory of the idle server', ours: [memoryMiB(local.server?.pid)], ...floor },
    { work: 'CPU time of both while idle', ...busy, beside: 'the time that passed' },
  ];
}
