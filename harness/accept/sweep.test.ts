import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { accept, project, root, seatrial } from '../testing/cli.ts';
import { editIn } from '../testing/evidence.ts';
import { briefVariable } from '../witnesses/brief.ts';

test('a sweep whose witness reports no write or send has not passed', async () => {
  const copy = project();
  for (const name of ['dist', 'matrices', 'scenarios', 'package.json'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const dist = join(copy, 'dist');
  const brief = `process.env.${briefVariable}`;
  const forget = `${brief} = JSON.stringify({ ...JSON.parse(${brief}), learn: false });`;
  editIn(dist, 'witness.js', (text) => `${forget}\n${text}`);
  const { exit, out, evidence } = await accept(['run/complete', '--matrix', 'deterministic', '--sweep'], { dist });
  expect([exit, evidence.results]).toMatchObject([2, [{ why: expect.stringContaining('no write or send') }]]);
  expect((await seatrial(['verify', out])).stdout).toContain('INTACT, but NOT PASSED');
});
