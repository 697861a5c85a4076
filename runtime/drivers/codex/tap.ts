// codex-acp starts this program in place of Codex. It passes the native protocol through, and over a private socket
// lets the daemon amend a few requests, hear how turns really end, and make requests of its own.
import { spawn } from 'node:child_process';
import { toSpawnable } from '../../platform/executables.ts';
import { connectLocal } from '../../platform/local-socket.ts';
import { DockError, messageOf } from '../../protocol/errors.ts';
import { splitLines } from '../../protocol/lines.ts';
import { routes } from '../../protocol/link.ts';
import { streamLink } from '../../protocol/stream-link.ts';
import { type TapSpec, tapVariable } from './native-types.ts';
import { UnshownCalls } from './unshown-calls.ts';

const amended = new Set(['thread/start', 'thread/resume', 'turn/start']);
const reportedItems = new Set(['agentMessage', 'mcpToolCall']);

const { [tapVariable]: spec = '', CODEX_PATH: _, ...env } = process.env;
const { socket, argv }: TapSpec = JSON.parse(spec);

const ownRequests = new Map<string, PromiseWithResolvers<unknown>>();
/** Codex's questions by id, with the item that each is about, and those that have been answered. */
const questions = new Map<unknown, { itemId?: string; answered?: boolean }>();
const unshown = new UnshownCalls();
let initializeId: unknown;
let turnStartId: unknown;
let nextId = 0;

const daemon = streamLink(await connectLocal(socket), routes({ request }));
// codex-acp restarts a Codex that dies. The daemon allows only the first, so that no turn can be sent to a second.
await daemon.request('hello').catch(() => process.exit(1));

const { command, args, ...how } = toSpawnable([...argv, ...process.argv.slice(2)]);
const codex = spawn(command, args, { ...how, env, stdio: ['pipe', 'pipe', 'inherit'] });
codex.stdin.on('error', () => {});
codex.on('close', (code) => process.stdout.write('', () => process.exit(code ?? 1)));
process.stdout.on('error', () => {});
// When the back end is closed Codex is signalled too, and this stays until it has written its record.
process.on('SIGTERM', () => codex.stdin.end());

let inOrder = Promise.resolve();
const enqueue = (step: () => unknown) => {
  inOrder = inOrder.then(async () => void (await step()));
};
process.stdin.on(
  'data',
  eachLine((line) => enqueue(() => fromAdapter(line))),
);
process.stdin.on('end', () => enqueue(() => codex.stdin.end()));
codex.stdout.on('data', eachLine(fromCodex));

async function fromAdapter(line: string): Promise<void> {
  const frame = JSON.parse(line);
  const { id, method } = frame;
  if (method === 'initialize') initializeId = id;
  if (method === undefined) Object.assign(questions.get(id) ?? {}, { answered: true });
  if (!amended.has(method)) {
    codex.stdin.write(`${line}\n`);
    return;
  }
  const { input, ...params } = frame.params;
  try {
    const changes = await daemon.request<object>(method, params);
    if (method === 'turn/start') turnStartId = id;
    // The driver may have put an empty block first, to keep codex-acp from taking the prompt for a command.
    const blocks = input?.filter((block: { text?: string }) => block.text !== '');
    codex.stdin.write(`${JSON.stringify({ ...frame, params: { ...params, ...changes, input: blocks } })}\n`);
  } catch (error) {
    process.stdout.write(`${JSON.stringify({ id, error: { code: -32600, message: messageOf(error) } })}\n`);
  }
}

function fromCodex(line: string): void {
  if (!line.startsWith('{')) return;
  const { id, method, params, result, error } = JSON.parse(line);
  const own = method === undefined ? ownRequests.get(id) : undefined;
  if (own) {
    ownRequests.delete(id);
    if (error) own.reject(new DockError('agent_failed', error.message, 'none'));
    else own.resolve(result);
    return;
  }
  if (method === undefined) {
    if (id === initializeId) daemon.notify('initialized', { userAgent: result?.userAgent });
    if (id === turnStartId && error) daemon.notify('turn/refused', { message: error.message });
  } else if (id !== undefined) {
    questions.set(id, { itemId: params?.itemId });
  } else {
    for (const event of unshown.note(method, params ?? {})) daemon.notify('call/unshown', event);
    // Only the dock asked for these.
    if (method.startsWith('rawResponse')) return;
    report(method, params);
  }
  process.stdout.write(`${line}\n`);
}

function report(
  method: string,
  params: { requestId?: unknown; threadId?: string; item?: Record<string, unknown> },
): void {
  if (method === 'turn/started' || method === 'turn/completed') {
    const { items: _items, ...turn } = Object(params).turn;
    daemon.notify(method, { threadId: params.threadId, turn });
  } else if (method === 'item/completed' && reportedItems.has(String(params.item?.type))) {
    const { type, text, phase, result } = Object(params.item);
    daemon.notify(method, { threadId: params.threadId, item: { type, text, phase, result: { _meta: result?._meta } } });
  } else if (method === 'serverRequest/resolved') {
    // Codex also resolves a question that it withdraws, which says nothing about delivery.
    const question = questions.get(params.requestId);
    questions.delete(params.requestId);
    if (question?.answered) daemon.notify('answer/received', { itemId: question.itemId });
  }
}

function request({ method, params }: { method: string; params: object }): Promise<unknown> {
  const id = `dock-${nextId++}`;
  const reply = Promise.withResolvers();
  ownRequests.set(id, reply);
  codex.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
  return reply.promise;
}

/** The launcher bounds what reaches the daemon, so there is no limit here. */
function eachLine(onLine: (line: string) => void) {
  return splitLines(Number.POSITIVE_INFINITY, onLine, () => {});
}
