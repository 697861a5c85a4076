import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, seatrial } from '../testing/cli.ts';

test('an unknown agent is bad usage', async () => {
  const { exit, stderr } = await seatrial(['agents', 'install', 'opencod'], { cwd: project() });
  expect({ exit, stderr }).toEqual({ exit: 64, stderr: expect.stringContaining('"opencode"') });
});

test('an installation that fails leaves nothing that could be taken for an agent', async () => {
  const cwd = project();
  const { exit, stderr } = await seatrial(['agents', 'install', 'dsh'], { cwd, env: { PATH: cwd } });
  expect({ exit, stderr }).toEqual({ exit: 2, stderr: expect.stringContaining('Nothing was installed') });
  expect(readdirSync(join(cwd, '.local', 'agents'))).toEqual([]);
});
