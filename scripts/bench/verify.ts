import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Row } from '../lib/bench-table.ts';
import { dist } from '../lib/local-dock.ts';
import { writeRepeated } from '../lib/many-results.ts';
import { interleave, timed } from '../lib/sampling.ts';

export default async function verify(folder: string): Promise<Row[]> {
  // It rejects unless the exit code is 0, and so unless the evidence is intact and passed.
  const seatrial = (...args: string[]) =>
    promisify(execFile)(process.execPath, [join(dist, 'seatrial.js'), ...args], { cwd: folder });
  const accept = (out: string, ...ids: string[]) =>
    seatrial('accept', ...ids, '--matrix', 'deterministic', '--out', out);
  const verifying = (name: string) => () => seatrial('verify', name);

  const run = await timed(() => accept('run', 'approval', 'receipt', 'recovery', 'run', 'session', 'tools'));
  const { ours } = await interleave({ ours: verifying('run') }, { rounds: 3 });

  await accept('one', 'run/complete');
  for (const count of [1000, 10_000]) writeRepeated(join(folder, 'one'), join(folder, `${count}`), count);
  const { few, many } = await interleave(
    { few: verifying('1000'), many: verifying('10000') },
    { rounds: 1, warmUps: 0 },
  );
  return [
    {
      work: '`verify`, on six folders of the deterministic matrix',
      ours,
      beside: 'the run that it checks',
      theirs: [run],
      target: { timesFaster: 20 },
    },
    {
      work: '`verify`, on 10,000 copies of a result',
      ours: many,
      beside: 'on 1,000',
      theirs: few,
      target: { atMost: 10 },
    },
  ];
}
