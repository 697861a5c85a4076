import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import * as fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { project } from '../../harness/testing/cli.ts';
import { builtSdk, invoke, LocalDock } from '../../scripts/lib/local-dock.ts';
import { limits } from '../protocol/limits.ts';
import { params } from '../protocol/schemas.ts';
import { headers, protocolVersion } from '../protocol/websocket-link.ts';

let local: LocalDock;
let appToken: string;
/** An honest app with a run under way. Unlike the SDK, a bare socket would not hide a reconnection. */
let honest: WebSocket;

beforeAll(async () => {
  local = await LocalDock.start(project(), { name: 'scripted', scriptOf: () => [{ hold: 'ever' }] });
  appToken = JSON.parse(readFileSync(local.places.clientFile, 'utf8')).token;
  honest = await open('app', appToken);
  await ask(honest, 'execute', { nodeId: 'device', runId: heldRun, prompt: 'Wait' });
});
afterAll(() => local[Symbol.asyncDispose]());

const heldRun = randomUUID();

afterEach(async () => {
  expect((await ask(honest, 'getExecution', { nodeId: 'device', runId: heldRun })).result.state).toBe('running');
  expect(readFileSync(`${local.places.server}/server.log`, 'utf8')).not.toContain('device device disconnected');
});

async function open(role, token, extra = {}) {
  const sent = { authorization: `Bearer ${token}`, [headers.protocol]: protocolVersion, ...extra };
  const socket = new WebSocket(`${local.url}/${role}`, { headers: sent }).on('error', () => {});
  await once(socket, 'open');
  return socket;
}

const next = async (socket) => JSON.parse((await once(socket, 'message'))[0]);
const closing = (socket) => new Promise((resolve) => socket.on('close', resolve));
const request = (method, json) => `{"jsonrpc":"2.0","id":1,"method":"${method}","params":${json}}`;
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

function exchange(socket, frame) {
  socket.send(frame);
  return next(socket);
}

const ask = (socket, method, values) => exchange(socket, request(method, JSON.stringify(values)));

describe('from an app', () => {
  test.each([
    ['text that is not JSON', '{"jsonrpc":', 'invalid_input'],
    ['bytes', Buffer.from([0xff, 0, 1]), 'invalid_input'],
    ['null', 'null', 'invalid_input'],
    ['a batch', `[${request('nodes', '{}')}]`, 'invalid_input'],
    ['no device', request('inventory', '[]'), 'invalid_input'],
    ['an unknown method', request('constructor', '{"nodeId":"device"}'), 'invalid_input'],
    ["the server's own method", request('callerLeft', '{"nodeId":"device"}'), 'invalid_input'],
    ['wrong parameters', request('execute', '{"nodeId":"device","runId":7}'), 'invalid_input'],
    ['deep nesting', request('inventory', `{"nodeId":"device","probe":${nested(100_000)}}`), 'too_large'],
    [
      'nesting that only the relay makes too deep',
      request('inventory', `{"nodeId":"device","probe":${nested(limits.frameDepth - 2)}}`),
      'too_large',
    ],
    ['too many values', request('nodes', `[${'0,'.repeat(limits.frameValues)}0]`), 'too_large'],
  ])('%s fails that request alone', async (_what, frame, code) => {
    const socket = await open('app', appToken);
    expect((await exchange(socket, frame)).error.data).toEqual({ code, effect: 'none' });
    expect((await ask(socket, 'inventory', { nodeId: 'device' })).result.nodeId).toBe('device');
    socket.terminate();
  });

  test.each([
    ['a frame over the size limit', (socket) => socket.send(Buffer.alloc(limits.frameBytes + 1, ' '))],
    ['nothing but brackets', (socket) => socket.send(nested(limits.frameValues + 1))],
    ['text that is not UTF-8', (socket) => socket.send(Buffer.from([0xff]), { binary: false })],
  ])('%s closes that connection alone', async (_what, send) => {
    const socket = await open('app', appToken);
    send(socket);
    expect(await closing(socket)).not.toBe(1000);
  });

  test('no parameters make a device method fail as a fault of the dock', async () => {
    const socket = await open('app', appToken);
    const keys = Object.values(params).flatMap(({ properties }) => Object.keys(properties));
    const values = fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
    const property = fc.asyncProperty(fc.constantFrom(...Object.keys(params)), values, async (method, given) => {
      const { error } = await ask(socket, method, { nodeId: 'device', runId: randomUUID(), ...given });
      expect(error?.data.code).not.toBe('internal');
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
    socket.terminate();
  });
});

describe('from a device', () => {
  const token = 'the-token-of-a-faulty-device';
  let invitation: string;
  beforeAll(async () => {
    ({ invitation } = await local.issue('invite', 'faulty'));
  });

  /** What the honest app is told when the device answers it so. */
  async function answerWith(answer) {
    const device = await open('device', token, { [headers.invitation]: invitation });
    const told = ask(honest, 'inventory', { nodeId: 'faulty' });
    for (const frame of answer(`{"jsonrpc":"2.0","id":${(await next(device)).id}`)) device.send(frame);
    return told.finally(() => device.terminate());
  }

  test.each([
    ['deep nesting', (head) => [`${head},"result":${nested(100_000)}}`], 'too_large'],
    ['too many values', (head) => [`${head},"result":[${'0,'.repeat(limits.frameValues)}0]}`], 'too_large'],
    ['an error of no known shape', (head) => [`${head},"error":7}`], 'internal'],
    ['a frame over the size limit', () => [Buffer.alloc(limits.frameBytes + 1, ' ')], 'link_lost'],
  ])('%s fails the request that it answers, as one that may have taken effect', async (_what, answer, code) => {
    expect((await answerWith(answer)).error.data).toEqual({ code, effect: 'possible' });
  });

  test('junk, stray replies and requests of its own change nothing', async () => {
    const junk = ['{', '[]', '{"jsonrpc":"2.0","id":999,"result":1}', request('nodes', '{}')];
    expect((await answerWith((head) => [...junk, `${head},"result":"fine"}`])).result).toBe('fine');
  });

  test('one that is given to another app tells the first one nothing more', async () => {
    await local.issue('add-app', 'other');
    const device = await open('device', token, { [headers.invitation]: invitation });
    const told = ask(honest, 'inventory', { nodeId: 'faulty' });
    const { id } = await next(device);
    const notice = next(device);
    await invoke('server', 'grant', local.places.serverFile, 'faulty', 'other');
    expect((await notice).method).toBe('callerLeft');
    device.send(JSON.stringify({ jsonrpc: '2.0', id, result: 'late' }));
    expect((await told).error.data).toEqual({ code: 'node_not_found', effect: 'possible' });
    device.terminate();
  });
});

describe('with no credential', () => {
  async function knock() {
    const socket = connect(Number(new URL(local.url).port), '127.0.0.1').on('error', () => {});
    await once(socket.resume(), 'connect');
    return { socket, closed: closing(socket) };
  }

  test('connections are bounded in number and in time, and an app still gets in', async () => {
    const visitors = [];
    for (let count = 0; count < limits.unauthenticatedConnections + 20; count++) visitors.push(await knock());
    await Promise.all(visitors.slice(0, 20).map(({ closed }) => closed));
    const dock = await (await builtSdk()).connectDock(local.places.clientFile);
    await dock.close();
    const newest = visitors.at(-1);
    expect(newest.socket.destroyed).toBe(false);

    // One that keeps sending is not idle, and must go all the same.
    newest.socket.write('GET /app HTTP/1.1\r\nx-slow: ');
    const dripping = setInterval(() => newest.socket.write('a'), 200);
    let answer = '';
    newest.socket.on('data', (bytes) => (answer += bytes));
    await Promise.all(visitors.map(({ closed }) => closed));
    clearInterval(dripping);
    // Node's own, much later, time-out would have answered 408.
    expect(answer).toBe('');
  });
});
