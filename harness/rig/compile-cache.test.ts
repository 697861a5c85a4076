import { existsSync, globSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, seatrial } from '../testing/cli.ts';
import { mostEntries } from './compile-cache.ts';

test('compiled code is kept for the next run, until there is too much of it', async () => {
  const stale = Array.from({ length: mostEntries + 1 }, (_, index) => [`.local/compiled/old/${index}`, '']);
  const cwd = project(Object.fromEntries(stale));
  const { exit } = await seatrial(['accept', '--matrix', 'deterministic', 'run/complete'], { cwd });
  expect(exit).toBe(0);
  expect(existsSync(join(cwd, '.local/compiled/old'))).toBe(false);
  expect(globSync('.local/compiled/*/*', { cwd }).length).toBeGreaterThan(10);
});
