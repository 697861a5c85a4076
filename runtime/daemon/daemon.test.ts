// The built daemon in corners that a scenario cannot set up: an owner who changes the config, an app that misbehaves.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { marker } from '../../harness/model/marker.ts';
import { editJson } from '../../harness/rig/services.ts';
import { project } from '../../harness/testing/cli.ts';
import { invoke, LocalDock } from '../../scripts/lib/local-dock.ts';
import { writeShim } from '../platform/executables.ts';

async function start(script, provider = {}, settings = {}) {
  const local = await LocalDock.start(project(), { name: 'scripted', scriptOf: () => script, provider }, settings);
  onTestFinished(() => local[Symbol.asyncDispose]());
  const app = await local.connect();
  const { providers } = JSON.parse(readFileSync(local.places.daemonFile, 'utf8'));
  const restart = async (changed = {}) => {
    await local.stop('daemon');
    editJson(local.places.daemonFile, { providers: { ...providers, ...changed } });
    await local.run('daemon');
  };
  const run = (options = {}) => app.run({ prompt: marker('any'), provider: 'scripted', ...options });
  return { ...local.places, local, app, restart, run };
}

test('a session that began in no mode of ours is not widened by a later grant of full access', async () => {
  const { local, restart, run } = await start([{ say: 'Done.' }], { mode: undefined });
  expect((await run({ session: 'chat' })).state).toBe('completed');
  // The agent has no such mode, so a turn that is put into it fails.
  const granted = { ...local.provider, mode: 'full-access', modeIds: { 'full-access': 'no-limits' } };
  await restart({ scripted: granted });
  expect((await run()).error.message).toContain('no-limits');
  expect((await run({ session: 'chat' })).state).toBe('completed');
  await expect(run({ session: 'chat', mode: 'full-access' })).rejects.toMatchObject({ code: 'mode_not_allowed' });
});

test('the self-test of an agent with no read-only mode reaches the agent', async () => {
  const { scratch, daemonFile, restart } = await start([]);
  const agent = join(import.meta.dirname, '..', 'drivers', 'acp', 'fixtures', 'echo-agent.ts');
  writeShim(join(scratch, 'copilot'), [process.execPath, agent]);
  await restart({ copilot: { mode: 'full-access', env: { PATH: scratch } } });
  // That agent asks for an approval in every turn.
  expect((await invoke('daemon', 'self-test', daemonFile, '--provider', 'copilot')).detail).toContain('used a tool');
});

test('files that were released no longer count against what is retained', async () => {
  const { app, restart, run } = await start([{ say: 'Done.' }], {}, { retention: { bytes: 100_000 } });
  const files = [{ path: 'large', content: 'a'.repeat(200_000) }];
  const released = await run({ files });
  await app.release(released);
  await restart();
  expect((await app.status(released)).text).toBe('Done.');

  const kept = await run({ files });
  await restart();
  await expect(app.status(kept)).rejects.toMatchObject({ code: 'run_forgotten' });
});

test('probes that come together start the agent once', async () => {
  const { local, scratch, app, restart } = await start([]);
  const starts = join(scratch, 'starts');
  const note = `data:text/javascript,process.getBuiltinModule('fs').appendFileSync(${JSON.stringify(starts)}, '+')`;
  const [node, script] = local.provider.command;
  await restart({ scripted: { ...local.provider, command: [node, '--import', note, script] } });
  const found = await Promise.all([1, 2, 3].map(() => app.inventory({ probe: true })));
  for (const { providers } of found) expect(providers.find(({ key }) => key === 'scripted').status).toBe('ready');
  expect(readFileSync(starts, 'utf8')).toBe('+');
  await app.inventory({ probe: true });
  expect(readFileSync(starts, 'utf8')).toBe('++');
});

test('an `onDelivery` that throws neither ends the app nor changes the outcome', async () => {
  const { app, run } = await start([{ shell: { run: 'echo', ask: true } }, { say: 'Done.' }]);
  const reported = Promise.withResolvers();
  const answering = Promise.withResolvers();
  let address: object;
  const ended = await run({
    onReceipt: (receipt) => (address = receipt),
    // Someone else answers first, so this answer comes late, and is reported outside any call of the app's.
    async onApproval({ id, options: [{ optionId }] }) {
      await app.approve(address, id, optionId);
      return answering.promise;
    },
    onDelivery({ delivery }) {
      reported.resolve(delivery);
      throw new Error('A mistake in the app.');
    },
  });
  answering.resolve(null);
  expect([ended.state, await reported.promise]).toEqual(['completed', 'unknown']);
  // Vitest fails the file if a rejection goes unhandled.
  await new Promise(setImmediate);
});
