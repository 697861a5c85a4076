// What the driver relies on in acpx beyond its public API. An upgrade that changes any of it fails here.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createAcpClient, keepFromAcpx, requestExtension, selectExactly } from './acpx.ts';

const cwd = mkdtempSync(join(tmpdir(), 'acpx-'));
const mcpServers = [];
const frames = [];
const updates = [];
let keepsUpdates = false;
const client = createAcpClient({
  agentCommand: 'echo-agent',
  agentArgv: [process.execPath, join(import.meta.dirname, 'fixtures', 'echo-agent.ts')],
  agentProcessEnv: { OVERLAID: 'yes' },
  cwd,
  mcpServers,
  permissionMode: 'deny-all',
  fs: false,
  terminal: false,
  onSessionUpdate: (update) => updates.push(update),
  onAcpMessage(direction, frame) {
    frames.push({ direction, ...frame });
    if (keepsUpdates && frame.method === 'session/update') keepFromAcpx(frame);
  },
});
let sessionId = '';

beforeAll(async () => {
  await client.start();
  mcpServers.push({ name: 'late', command: '/bin/true', args: [], env: [] });
  ({ sessionId } = await client.createSession(cwd));
});
afterAll(async () => {
  await client.close();
  rmSync(cwd, { recursive: true });
});

const decisionOf = async (handler) =>
  (await client.prompt(sessionId, 'ask', undefined, undefined, handler))._meta.decision;

test('the installed release is the pinned one', () => {
  const read = (path) => JSON.parse(readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8'));
  expect(read('node_modules/acpx/package.json').version).toBe(read('package.json').dependencies.acpx);
});

test('it reads the list of MCP servers when a session opens, not when it starts', () => {
  expect(frames.find(({ method }) => method === 'session/new').params.mcpServers).toMatchObject([{ name: 'late' }]);
});

test('it sends extension requests, and overlays the environment', async () => {
  expect(await requestExtension(client, '_echo/variable', { name: 'OVERLAID' })).toEqual({ value: 'yes' });
});

test.each(['once', 'twice', 'always', 'no'])('the option "%s" is selected exactly', async (optionId) => {
  expect(await decisionOf(async (request) => selectExactly(request, optionId))).toEqual({
    outcome: 'selected',
    optionId,
  });
});

test.each([
  ['names an option that was not offered', async (request) => selectExactly(request, 'allow')],
  ['throws', () => Promise.reject(new Error('No.'))],
  ['returns nothing', async () => {}],
])('a handler that %s approves nothing', async (_name, handler) => {
  expect([undefined, 'no']).toContain((await decisionOf(handler)).optionId);
});

test('it shows updates and replies in the order in which they were written', async () => {
  frames.length = 0;
  await decisionOf(async () => {});
  const inbound = frames.filter(({ direction }) => direction === 'inbound');
  expect(inbound.map(({ method }) => method)).toEqual(['session/request_permission', 'session/update', undefined]);
});

test.each([
  [false, 1],
  [true, 0],
])('with keepFromAcpx %s, it reads %i updates and the turn ends', async (keeps, count) => {
  [keepsUpdates, updates.length] = [keeps, 0];
  await decisionOf(async () => {});
  await client.waitForSessionUpdatesIdle();
  expect(updates).toHaveLength(count);
});

test('it keeps its record of descendants where the driver takes it away', async () => {
  const { Y } = await import('acpx/dist/queue-owner-runtime-C4OOosbo.js');
  expect(new Y({ agentCommand: 'none', cwd, permissionMode: 'deny-all' }).agentDescendants).toBeInstanceOf(WeakMap);
});
