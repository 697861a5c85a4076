import { expect, test, vi } from 'vitest';
import { contains } from './config.ts';

vi.mock('node:fs', async (original) => ({ ...(await original()), existsSync: () => false }));

test('paths can be compared when not even their root exists, as on a Windows drive that is not there', () => {
  expect([contains('/a', '/a/b'), contains('/a', '/b')]).toEqual([true, false]);
});
