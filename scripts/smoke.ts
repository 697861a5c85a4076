// Walks the built `dock` and the SDK from `init` to `stop`, as a user would, in a home of its own and with no agent.
import assert from 'node:assert/strict';
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { $ } from 'zx/core';
import { makePlaces } from '../harness/rig/places.ts';
import { editJson } from '../harness/rig/services.ts';
import { knownKeys } from '../runtime/drivers/agents.ts';
import { assertPrivate } from '../runtime/platform/private-files.ts';
import { builtSdk, dist } from './lib/local-dock.ts';

mkdirSync(join(dist, '..', '.local'), { recursive: true });
const places = makePlaces(mkdtempSync(join(dist, '..', '.local', 'smoke-')), false);
const { root, home, server, state, workspace, serverFile, clientFile, pairingFile, daemonFile } = places;
const run = $({ env: { PATH: process.env.PATH, HOME: home }, cwd: home, quiet: true, nothrow: true });
const start = (...args: string[]) => run`exec ${process.execPath} ${join(dist, 'dock.js')} ${args} --json`;
let relay: ReturnType<typeof start> | undefined;

try {
  await step('a server is set up, and starts', startServer);
  await step('a device pairs, and its daemon starts once', startDevice);
  await step('both doctors are content', async () => {
    assert.equal((await dock(0, 'daemon', 'doctor', daemonFile)).ok, true);
    assert.equal((await dock(0, 'client', 'doctor', clientFile, '--probe')).ok, true);
  });
  await step('the SDK sees the device, uploads files and is refused a run', useSdk);
  await step('the daemon and the server stop', stopBoth);
  rmSync(root, { recursive: true });
} catch (error) {
  console.error(error);
  console.error(`The files are kept in ${root}.`);
  process.exitCode = 1;
  await start('daemon', 'stop', daemonFile);
  relay?.child?.kill();
}

async function startServer(): Promise<void> {
  await dock(64, 'server', 'begin');
  await dock(0, 'server', 'init', server, '--port', '0');
  relay = start('server', 'run', serverFile);
  const { value } = await relay[Symbol.asyncIterator]().next();
  const url = `ws://127.0.0.1:${JSON.parse(value).port}`;
  for (const file of [clientFile, pairingFile]) editJson(file, { url });
  assert.deepEqual(await dock(0, 'client', 'nodes', clientFile), { nodes: [{ nodeId: 'device', connected: false }] });
}

async function startDevice(): Promise<void> {
  await dock(0, 'daemon', 'init', '--cwd', workspace, '--home', state, '--pairing', pairingFile);
  editJson(daemonFile, { providers: Object.fromEntries(knownKeys.map((key) => [key, { disabled: true }])) });
  assert.equal((await dock(0, 'daemon', 'start', daemonFile)).connected, true);
  assert.equal((await dock(1, 'daemon', 'start', daemonFile)).error.code, 'already_running');
  for (const path of [server, state, clientFile, daemonFile, places.database]) assertPrivate(path);
}

async function useSdk(): Promise<void> {
  const app = await (await builtSdk()).connectDock(clientFile);
  try {
    assert.deepEqual(await app.listNodes(), [{ nodeId: 'device', connected: true }]);
    const receipt = join(places.receipts, 'smoke.json');
    const upload = (path: string) => app.run({ prompt: 'Hello', receipt, files: [{ path, content: 'Some text' }] });
    await assert.rejects(upload('../escape.txt'), { code: 'invalid_input', effect: 'none' });
    assert.equal(existsSync(receipt), false);
    await assert.rejects(upload('notes/today.txt'), { code: 'provider_not_found', effect: 'none' });
    assertPrivate(receipt);
    const staged = globSync('staging/*/inputs/notes/today.txt', { cwd: state });
    assert.deepEqual(
      staged.map((path) => readFileSync(join(state, path), 'utf8')),
      ['Some text'],
    );
    await assert.rejects(app.collect(receipt), { code: 'run_not_found' });
    assert.equal((await dock(1, 'client', 'status', clientFile, '--receipt', receipt)).error.code, 'run_not_found');
  } finally {
    await app.close();
  }
}

async function stopBoth(): Promise<void> {
  assert.deepEqual(await dock(0, 'daemon', 'stop', daemonFile), { stopped: true });
  assert.deepEqual(await dock(1, 'daemon', 'status', daemonFile), { running: false });
  assert.match((await dock(0, 'daemon', 'logs', daemonFile)).lines.at(-1), / stopped$/);
  relay?.child?.kill();
  assert.equal((await relay)?.exitCode, 0);
  assert.equal((await dock(1, 'client', 'doctor', clientFile)).checks[0].status, 'failed');
}

async function step(what: string, action: () => Promise<void>): Promise<void> {
  process.stdout.write(`${what}: `);
  await action();
  console.log('ok');
}

/** Runs a command, requires this exit code and returns what it printed. */
async function dock(exitCode: number, ...args: string[]) {
  const ended = await start(...args);
  assert.equal(ended.exitCode, exitCode, `dock ${args.join(' ')} exited with ${ended.exitCode}: ${ended}`);
  return JSON.parse(ended.stdout);
}
