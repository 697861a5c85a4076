import { join } from 'node:path';
import { program } from '../../runtime/platform/installation.ts';
import type { Row } from '../lib/bench-table.ts';
import { acpxCommand, dockClient, emptyNode, runCommand } from '../lib/commands.ts';
import { echo, echoing } from '../lib/echo.ts';
import { dist, LocalDock } from '../lib/local-dock.ts';
import { peerAgent } from '../lib/peers.ts';
import { interleave } from '../lib/sampling.ts';

export default async function commands(folder: string): Promise<Row[]> {
  const codex = echoing('codex');
  await using local = await LocalDock.start(join(folder, 'dock'), codex);
  await using forAcpx = await peerAgent(join(folder, 'acpx'), codex);
  await acpxCommand(forAcpx, 'sessions', 'new');
  const turns = await interleave(
    {
      ours: () => echo((prompt) => dockClient(local, 'run', '--session', 'warm', '--prompt', prompt)),
      theirs: () => echo((prompt) => acpxCommand(forAcpx, 'prompt', prompt)),
    },
    { rounds: 9, warmUps: 2 },
  );

  const receipt = join(folder, 'receipt.json');
  await echo((prompt) => dockClient(local, 'run', '--session', 'warm', '--receipt', receipt, '--prompt', prompt));
  const { status, help, libraries, theirs } = await interleave(
    {
      status: () => dockClient(local, 'status', '--receipt', receipt),
      help: () => runCommand([...program('seatrial', dist), '--help'], local),
      libraries: () => runCommand([process.execPath, '-e', "require('ws')"], { ...local, cwd: dist }),
      theirs: () => emptyNode(local),
    },
    { rounds: 21 },
  );
  const floor = { beside: '`node -e 0`', theirs, target: { atMost: 2.5 } };
  return [
    { work: '`dock client run`, warm session', ...turns, beside: '`acpx prompt`, warm', target: { timesFaster: 5 } },
    { work: '`dock client status`', ours: status, ...floor },
    { work: '`dock client status`', ours: status, beside: 'Node loading `ws`', theirs: libraries },
    { work: '`seatrial --help`', ours: help, ...floor },
  ];
}
