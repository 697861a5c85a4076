import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { marker } from '../../../harness/model/marker.ts';
import { editJson } from '../../../harness/rig/services.ts';
import { dock, project } from '../../../harness/testing/cli.ts';
import { invoke, LocalDock } from '../../../scripts/lib/local-dock.ts';
import { connectMcp, type Mcp } from '../../../scripts/lib/mcp-client.ts';

const append = (file, ask = false) => ({ shell: { run: `echo once >> ${file}`, ask } });
const scripts = {
  once: [append('once.txt'), { say: 'Done once.' }],
  held: [{ hold: 'ever' }],
  long: [{ stream: { text: '0123456789', times: 5000 } }],
  asks: [append('asked.txt', true), { elicit: 'form' }, { say: '{{result}}' }],
  review: [append('review.txt'), append('review.txt', true), { say: 'Reviewed.' }],
  fails: [{ fail: 500 }],
};
/** The run of each request that the model has had. */
const asked = [];

let local: LocalDock;
let mcp: Mcp;
let call: Mcp['call'];
const inWorkspace = (file) => join(local.places.workspace, file);
const task = (key, more = {}) => ({ key, prompt: marker(key), provider: 'scripted', ...more });
const refusal = (code, words = '') => ({ isError: true, error: { code, message: expect.stringContaining(words) } });

beforeAll(async () => {
  const scriptOf = (run) => asked.push(run) && (scripts[run] ?? [{ say: 'Done.' }]);
  local = await LocalDock.start(project(), { name: 'scripted', scriptOf });
  // The same agent, as one that has no read-only mode.
  const { providers } = JSON.parse(readFileSync(local.places.daemonFile, 'utf8'));
  const modeless = { ...local.provider, modeIds: { 'read-only': 'absent' } };
  editJson(local.places.daemonFile, { providers: { ...providers, modeless } });
  await local.stop('daemon');
  await local.run('daemon');
  mcp = await connectMcp(local.places.clientFile);
  call = mcp.call;
});
afterAll(async () => {
  await mcp?.client.close();
  await local[Symbol.asyncDispose]();
});

test('only the tools that look are marked read-only, so a host asks before the others', async () => {
  const { tools } = await mcp.client.listTools();
  const named = (readOnly) => tools.filter((tool) => !!tool.annotations.readOnlyHint === readOnly).map((t) => t.name);
  expect(named(true)).toEqual(['doctor', 'list_devices', 'wait']);
  expect(named(false)).toEqual(['start_run', 'start_review', 'steer', 'reply', 'cancel', 'archive_session']);
});

test('doctor and list_devices describe the dock, an offline device included', async () => {
  await local.issue('invite', 'absent');
  expect(await call('doctor', { nodeId: 'device' })).toMatchObject({ ok: true, isError: false });
  const { devices } = await call('list_devices');
  await invoke('server', 'revoke', local.places.serverFile, 'absent');
  expect(devices).toContainEqual({ nodeId: 'absent', connected: false });
  const { providers } = devices.find(({ connected }) => connected);
  expect(providers).toContainEqual(expect.objectContaining({ key: 'scripted', mode: 'workspace-write' }));
});

test('a start that is repeated at once, later, by another process or without its receipt does the work once', async () => {
  const start = (by = call) => by('start_run', task('once'));
  const together = await Promise.all([start(), start()]);
  expect(await call('wait', { key: 'once' })).toMatchObject({
    state: 'completed',
    text: 'Done once.',
    timedOut: false,
  });
  await using other = await connectMcp(local.places.clientFile);
  const later = await start(other.call);
  expect(later).toMatchObject({ state: 'completed', repeated: true });
  expect(await call('start_run', task('once', { prompt: 'Other' }))).toMatchObject(refusal('conflict', 'new key'));
  expect(await call('start_review', task('once'))).toMatchObject(refusal('conflict'));
  rmSync(join(local.places.receipts, `${later.runId}.json`));
  const bare = await start();
  expect(new Set([...together, later, bare].map(({ runId }) => runId)).size).toBe(1);
  expect(readFileSync(inWorkspace('once.txt'), 'utf8')).toBe('once\n');
  const { devices } = await call('list_devices');
  expect(devices[0].providers.find(({ key }) => key === 'scripted').capabilities).toMatchObject({ steer: true });
});

test('a time-out, an abandoned wait and the end of the server stop nothing; cancel does', async () => {
  const key = 'held';
  const first = await connectMcp(local.places.clientFile);
  const { session } = await first.call('start_run', task(key));
  await expect(first.call('wait', { key }, AbortSignal.timeout(50))).rejects.toThrow();
  await first.client.close();
  for (const timeoutSeconds of [0, 0.05]) {
    expect(await call('wait', { key, timeoutSeconds })).toMatchObject({
      state: 'running',
      timedOut: true,
      error: null,
    });
  }
  await expect.poll(() => asked, { timeout: 60_000 }).toContain(key);
  expect(await call('steer', { key, text: 'More' })).toEqual({ turnId: expect.any(String), isError: false });
  expect(await call('archive_session', { session })).toMatchObject(refusal('busy'));
  expect(await call('cancel', { key })).toMatchObject({ state: 'cancelled', isError: false });
  expect(await call('steer', { key, text: 'Late' })).toMatchObject(refusal('run_not_active'));
});

test('a session is continued by its id, and archived only by that exact id', async () => {
  const session = 'talk';
  for (const key of ['first', 'second']) {
    await call('start_run', task(key, { session }));
    expect(await call('wait', { key })).toMatchObject({ state: 'completed', session });
  }
  for (const near of ['tal', 'TALK', 'talk ', 't%', '*']) {
    expect(await call('archive_session', { session: near })).toMatchObject(refusal('run_not_found'));
  }
  expect(await call('archive_session', { session })).toEqual({ archived: session, runs: 2, isError: false });
  expect(await call('start_run', task('first', { session }))).toMatchObject(refusal('run_forgotten'));
  expect(asked.filter((run) => run === 'first')).toHaveLength(1);
});

test('a long answer comes in pages, and a failed run is an answer, not an error', async () => {
  await Promise.all(['long', 'fails'].map((key) => call('start_run', task(key))));
  const head = await call('wait', { key: 'long' });
  const tail = await call('wait', { key: 'long', offset: head.nextOffset });
  expect([head.text + tail.text, tail.nextOffset]).toEqual(['0123456789'.repeat(5000), undefined]);
  expect(tail.text).not.toBe('');
  expect(await call('wait', { key: 'fails' })).toMatchObject({ state: 'failed', isError: false });
});

describe('approvals and questions', () => {
  let trusted: Mcp;
  beforeAll(async () => {
    trusted = await connectMcp(local.places.clientFile, '--may-approve');
  });
  afterAll(() => trusted.client.close());

  const openAsk = async (key) => (await call('wait', { key })).pending[0];
  const allowing = ({ id, options }) => ({ id, optionId: options.find(({ kind }) => kind === 'allow_once').optionId });

  test('wait stops at each, and only --may-approve with an exact option grants one', async () => {
    const key = 'asks';
    await call('start_run', task(key));
    const approval = await openAsk(key);
    expect(await call('wait', { key })).toMatchObject({ pending: [approval], timedOut: false });
    const accept = { key, action: 'accept', ...allowing(approval) };
    expect(await call('reply', accept)).toMatchObject(refusal('mode_not_allowed', 'dock client approve'));
    for (const optionId of [undefined, 'yes']) {
      expect(await trusted.call('reply', { ...accept, optionId })).toMatchObject(refusal('invalid_option'));
    }
    expect(existsSync(inWorkspace('asked.txt'))).toBe(false);
    expect(await trusted.call('reply', accept)).toMatchObject({ isError: false });
    expect(await trusted.call('reply', accept)).toMatchObject(refusal('request_closed'));
    const question = await openAsk(key);
    await call('reply', { key, id: question.id, action: 'accept', content: { colour: 'teal' } });
    expect(await call('wait', { key })).toMatchObject({ state: 'completed', text: expect.stringContaining('teal') });
    expect(readFileSync(inWorkspace('asked.txt'), 'utf8')).toBe('once\n');
  });

  test('a review writes nothing, even for a caller that may approve', async () => {
    const key = 'review';
    const { session } = await trusted.call('start_review', task(key, { paths: ['src/a b.ts'] }));
    const grant = { key, ...allowing(await openAsk(key)) };
    expect(await trusted.call('reply', { ...grant, action: 'accept' })).toMatchObject(refusal('mode_not_allowed'));
    await trusted.call('reply', { ...grant, action: 'decline' });
    expect(await call('wait', { key })).toMatchObject({ state: 'cancelled' });
    expect(existsSync(inWorkspace('review.txt'))).toBe(false);
    const widened = await call('start_run', task('widened', { session, mode: 'workspace-write' }));
    expect(widened).toMatchObject(refusal('mode_not_allowed'));
  });
});

test('a review is refused, unsent, where the agent has no read-only mode', async () => {
  const start = () => call('start_review', task('unsafe', { provider: 'modeless' }));
  for (const answer of [await start(), await start()])
    expect(answer).toMatchObject(refusal('unsupported', 'no prompt was sent'));
  expect(asked).not.toContain('unsafe');
});

test.each([
  ['start_run', { prompt: 'No key' }, 'invalid_input', 'needs the key "key"'],
  ['start_run', task('typo', { sesion: 'x' }), 'invalid_input', 'Did you mean "session"?'],
  ['start_run', task('blank', { prompt: ' ' }), 'invalid_input', 'blank'],
  ['start_run', task('../../wide', { mode: 'full-access' }), 'mode_not_allowed', 'wider'],
  ['start_review', task('blank-review', { prompt: ' ' }), 'invalid_input', 'blank'],
  ['start_review', task('mode', { mode: 'workspace-write' }), 'invalid_input', 'unknown key "mode"'],
  ['wait', { key: 'never-started' }, 'run_not_found', 'this key'],
  ['wait', { key: 'once', timeoutSeconds: -1 }, 'invalid_input', 'timeoutSeconds'],
  ['constructor', {}, 'invalid_input', 'no such tool'],
])('%s %j is refused', async (name, input, code, words) => {
  expect(await call(name, input)).toMatchObject(refusal(code, words));
});

test('a bad client file stops the start, noise is dropped, and the end of the input is a clean exit', async () => {
  const swapped = await dock(['mcp', local.places.pairingFile]);
  expect(swapped).toMatchObject({ exit: 1, stdout: '', stderr: expect.stringContaining('[wrong_credential]') });
  const serving = dock(['mcp', local.places.clientFile]);
  serving.child.stdin.end('not json\r\n{"jsonrpc":"2.0","id":1,"method":"ping"}\r\n');
  const { exit, stdout } = await serving;
  expect([exit, JSON.parse(stdout)]).toEqual([0, { jsonrpc: '2.0', id: 1, result: {} }]);
});

test('a start that met an offline device is repeated under its key, and doctor names a dock that is down', async () => {
  await local.stop('daemon');
  expect(await call('start_run', task('again'))).toMatchObject({ isError: true, error: { effect: 'none' } });
  await local.run('daemon');
  expect(await call('start_run', task('again'))).toMatchObject({ repeated: false, isError: false });
  expect(await call('wait', { key: 'again' })).toMatchObject({ state: 'completed' });
  await local.stop('server');
  expect(await call('doctor')).toMatchObject({ ok: false, checks: [{ check: 'server', status: 'failed' }] });
  expect(await call('wait', { key: 'again', timeoutSeconds: 0 })).toMatchObject(refusal('unreachable'));
});
