import { join } from 'node:path';
import type { Row } from '../lib/bench-table.ts';
import { echo, echoing, through } from '../lib/echo.ts';
import { LocalDock } from '../lib/local-dock.ts';
import { acpxRuntime, bareAcp, peerAgent, withHiddenFolder } from '../lib/peers.ts';
import { interleave } from '../lib/sampling.ts';

export default async function warmTurn(folder: string): Promise<Row[]> {
  const codex = echoing('codex');
  await using local = await LocalDock.start(join(folder, 'dock'), codex);
  await using open = await LocalDock.start(join(folder, 'open'), { ...codex, provider: { mode: 'full-access' } });
  await using forAcpx = await peerAgent(join(folder, 'acpx'), codex);
  await using forBare = await peerAgent(join(folder, 'bare'), codex);
  await using forHiding = await peerAgent(join(folder, 'hiding'), codex);
  const viaDock = through(await local.connect(), { session: 'warm' });
  const viaOpen = through(await open.connect(), { session: 'warm' });
  const viaAcpx = await acpxRuntime(forAcpx).open();
  const viaBare = await bareAcp(forBare);
  const viaHiding = await bareAcp(withHiddenFolder(forHiding, join(folder, 'hiding', 'hidden')));
  const { ours, unhidden, acpx, bare, hiding } = await interleave(
    {
      ours: () => echo(viaDock),
      unhidden: () => echo(viaOpen),
      acpx: () => echo(viaAcpx),
      bare: () => echo(viaBare),
      hiding: () => echo(viaHiding),
    },
    { rounds: 21, warmUps: 3 },
  );
  const work = 'Warm turn: SDK, server, daemon, Codex';
  return [
    { work, ours, beside: '`acpx/runtime`', theirs: acpx, target: { timesFaster: 8 } },
    { work, ours, beside: 'bare ACP', theirs: bare, target: { atMost: 1.3 } },
    { work, ours, beside: 'bare ACP with a folder hidden from the sandbox', theirs: hiding },
    { work: 'The same in `full-access`, where no path is hidden', ours: unhidden, beside: 'bare ACP', theirs: bare },
  ];
}
