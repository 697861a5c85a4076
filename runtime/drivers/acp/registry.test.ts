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

test.each([
  ['claude', 'claude-agent-acp'],
  ['gemini', 'gemini'],
])("%s is put into the mode in which it asks, also beside the owner's own names", async (key, program) => {
  for (const providers of [{}, { [key]: { modeIds: { 'read-only': 'plan' } } }]) {
    const { agent, mode } = deviceWith([program], providers).device.get(key);
    expect((await agent.prepare({ mode })).modeId).toBe('default');
  }
});

test.each([[{}], [{ copilot: { env: { KEY: 'set' } } }]])(
  'one whose modes are not known takes no run until its owner names a mode: %j',
  (providers) => {
    const { device } = deviceWith(['copilot'], providers);
    const copilot = device.get('copilot');
    expect(copilot.describe()).toEqual({
      key: 'copilot',
      status: 'disabled',
      detail: expect.stringContaining('"mode"'),
    });
    expect(() => copilot.assertUsable()).toThrow('may write without asking');
  },
);

test.each([
  [{ mode: 'workspace-write', modeIds: { 'workspace-write': 'ask' } }, 'workspace-write', 'ask'],
  [{ mode: 'full-access', modeIds: { 'full-access': 'all' } }, 'full-access', 'all'],
  // Only full access holds whatever the agent does. A narrower mode must be confirmed.
  [{ mode: 'full-access' }, 'full-access', undefined],
  [{ mode: 'full-access' }, 'read-only', 'read-only'],
])('with %j, a run in %s is put into %s', async (settings, mode, modeId) => {
  const copilot = deviceWith(['copilot'], { copilot: settings }).device.get('copilot');
  expect(copilot.describe()).toMatchObject({ status: 'installed', mode: settings.mode });
  expect((await copilot.agent.prepare({ mode })).modeId).toBe(modeId);
});

test('no mode is reported for a command that is put into none', () => {
  const { device } = deviceWith([], { mine: { command: [process.execPath] } });
  expect(device.get('mine').describe()).toEqual({ key: 'mine', status: 'installed' });
});

test("an agent that merely is installed does not take the place of the owner's only one", () => {
  const providers = Object.fromEntries(builtInKeys.map((key) => [key, { disabled: true }]));
  const { device } = deviceWith(['gemini'], { ...providers, mine: { command: [process.execPath] } });
  expect(device.get().key).toBe('mine');
});
