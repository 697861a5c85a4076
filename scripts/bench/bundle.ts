import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Row } from '../lib/bench-table.ts';
import { interleave } from '../lib/sampling.ts';

const run = promisify(execFile);
const seatrial = join(import.meta.dirname, '..', '..', 'dist', 'seatrial.js');
const tellPeak = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

export default async function verifyBundle(folder: string): Promise<Row[]> {
  const [whole, small] = [join(folder, 'whole'), join(folder, 'small')];
  await run(process.execPath, [seatrial, 'bundle', whole]);
  await run(process.execPath, [seatrial, 'bundle', small, '--no-agents']);
  const verify = (bundle: string, ...flags: string[]) =>
    run(process.execPath, [...flags, seatrial, 'accept-bundle', bundle, '--verify-only']);
  const peakMiB = async (bundle: string) => Number((await verify(bundle, '--import', tellPeak)).stderr) / 1024;

  const time = await interleave(
    { ours: () => verify(whole), theirs: () => run('sha256sum', ['-c', '--quiet', 'SHA256SUMS'], { cwd: whole }) },
    { rounds: 7 },
  );
  const memory = await interleave(
    { ours: () => peakMiB(whole), theirs: () => peakMiB(small) },
    { rounds: 3, warmUps: 0 },
  );
  return [
    {
      work: '`accept-bundle --verify-only` with Codex inside',
      beside: '`sha256sum -c`',
      ...time,
      target: { timesFaster: 1.5 },
    },
    { work: 'Its peak memory', beside: 'a bundle without Codex', ...memory, unit: 'MiB', target: { atMost: 1.1 } },
  ];
}
