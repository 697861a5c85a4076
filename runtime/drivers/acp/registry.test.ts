import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { project } from '../../../harness/testing/cli.ts';
import { Providers } from '../../daemon/providers.ts';
import { writeShim } from '../../platform/executables.ts';
import { builtInKeys } from '../agents.ts';

function deviceWith(programs, providers = {}) {
  const home = project();
  for (const name of programs) writeShim(join(home, name), [process.execPath]);
  vi.stubEnv('PATH', home);
  const device = new Providers({ file: 'config.json', home, workspace: home, hide: [], providers }, () => {});
  return { home, device, keys: device.all.map(({ key }) => key) };
}

test('an agent of the registry is offered once it is installed, and is started by its whole path', async () => {
  const { home, device, keys } = deviceWith(['gemini', 'npx']);
  expect(keys).toContain('gemini');
  expect(keys).not.toContain('claude');
  const { argv } = await device.get('gemini').agent.prepare({});
  expect(argv).toEqual([expect.stringContaining(join(home, 'gemini')), '--acp']);
});

test('one that the owner names and has not installed is not found', () => {
  const { device } = deviceWith([], { mine: { driver: 'gemini' } });
  expect(device.get('mine').describe()).toMatchObject({
    status: 'not_found',
    detail: expect.stringContaining('gemini is not on the PATH'),
  });
});

test('Claude is put into the mode in which it asks', async () => {
  const claude = deviceWith(['claude-agent-acp']).device.get('claude');
  expect((await claude.agent.prepare({ mode: claude.mode })).modeId).toBe('default');
});

test("an agent that merely is installed does not take the place of the owner's only one", () => {
  const providers = Object.fromEntries(builtInKeys.map((key) => [key, { disabled: true }]));
  const { device } = deviceWith(['gemini'], { ...providers, mine: { command: [process.execPath] } });
  expect(device.get().key).toBe('mine');
});
