import { join } from 'node:path';
import { program } from '../../runtime/platform/installation.ts';
import type { Row } from '../lib/bench-table.ts';
import { acpxCommand, emptyNode, runCommand } from '../lib/commands.ts';
import { echo, echoing } from '../lib/echo.ts';
import { dist } from '../lib/local-dock.ts';
import { peerAgent } from '../lib/peers.ts';
import { interleave, timed } from '../lib/sampling.ts';

const core = [
  ...['run/complete', 'run/duplicate-id', 'run/conflicting-id', 'run/model-error', 'receipt/sigint', 'receipt/sigkill'],
  ...['session/two-turns', 'session/cold-resume', 'approval/allow-once', 'approval/deny', 'approval/cancel'],
  ...['cancel/running-command', 'access/private-files'],
];

export default async function scenarios(folder: string): Promise<Row[]> {
  await using forAcpx = await peerAgent(join(folder, 'acpx'), echoing('codex'));
  const where = { env: { PATH: process.env.PATH }, cwd: folder };
  const each = (matrix: string) => async () => {
    const accept = [...program('seatrial', dist), 'accept', '--matrix', matrix, ...core];
    return (await timed(() => runCommand(accept, where))) / core.length;
  };
  const { codex, scripted, exec, node } = await interleave(
    {
      codex: each('linux-codex'),
      exec: () => echo((prompt) => acpxCommand(forAcpx, 'exec', prompt)),
      scripted: each('deterministic'),
      node: () => emptyNode(where),
    },
    { rounds: 3, warmUps: 0 },
  );
  const work = (matrix: string) => `The ${core.length} core scenarios on \`${matrix}\`, wall time for each`;
  return [
    { work: work('linux-codex'), ours: codex, beside: 'one `acpx exec`', theirs: exec, target: { timesFaster: 2 } },
    { work: work('deterministic'), ours: scripted, beside: '`node -e 0`', theirs: node, target: { atMost: 8 } },
  ];
}
