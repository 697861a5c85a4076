import type { WebSocket } from 'ws';
import type { EntryOf, Fact } from '../history/entries.ts';
import { parseOrEmpty } from './looks.ts';
import type { Post } from './post.ts';
import { spy } from './spy.ts';

export interface SeenRequest {
  method: string;
  params: Record<string, unknown>;
}

interface Observers {
  receiptsOf?(runId: string): EntryOf<'request'>['receipts'];
  describeReply?(request: SeenRequest, reply: { result?: unknown; error?: unknown }): Fact;
}

type Direction = 'send' | 'receive';

/** Records requests where they leave a caller or enter the server or the daemon, and the daemon's replies. */
export function watchLinks({ brief, record, trap, load }: Post, { receiptsOf, describeReply }: Observers): void {
  const { prototype } = load<typeof WebSocket>('ws');
  const requests = new WeakMap<WebSocket, Map<string, SeenRequest>>();
  const cut = new WeakSet<WebSocket>();

  const pass = (socket: WebSocket, direction: Direction, data: unknown, call: () => unknown) => {
    // Frames that had already been read must not slip through a link that has been cut.
    if (cut.has(socket)) return false;
    const frame = parseOrEmpty(String(data));
    const open = requests.get(socket) ?? new Map<string, SeenRequest>();
    requests.set(socket, open);
    const isRequest = typeof frame.method === 'string';
    const key = `${isRequest === (direction === 'send') ? 'ours' : 'theirs'} ${frame.id}`;
    const request = isRequest ? toRequest(frame, brief.role) : open.get(key);
    if (!request || frame.id === undefined) return call();
    if (isRequest) open.set(key, request);
    else open.delete(key);

    const labels = isRequest ? [request.method] : replyLabels(request.method, frame.result);
    const sever = () => {
      cut.add(socket);
      socket.terminate();
    };
    return trap.around({ operation: direction, labels, runId: String(request.params.runId), sever }, () => {
      if (isRequest && direction === (brief.role === 'caller' ? 'send' : 'receive')) record(describeRequest(request));
      if (!isRequest && direction === 'send' && describeReply) record(describeReply(request, frame));
      return call();
    });
  };

  const describeRequest = ({ method, params }: SeenRequest): Fact => {
    const [runId, askId] = [params.runId, params.id].map((value) => (typeof value === 'string' ? value : undefined));
    const receipts = runId && (method === 'prepare' || method === 'execute') ? receiptsOf?.(runId) : undefined;
    return {
      type: 'request',
      method: method.slice(0, 80),
      runId,
      askId,
      receipts,
      run: brief.run,
      reader: brief.reader,
    };
  };

  spy(prototype, 'send', (call, socket, [data]) => pass(socket, 'send', data, call));
  spy(prototype, 'emit', (call, socket, [event, data]) =>
    event === 'message' ? pass(socket, 'receive', data, call) : call(),
  );
}

function toRequest({ method, params }: SeenRequest, role: string): SeenRequest {
  const relayed = role !== 'caller' && typeof params?.caller === 'string';
  return { method, params: Object(relayed ? params.params : params) };
}

/** Polls come as timing has it, so their replies are also named by what they carry. */
function replyLabels(method: string, result: unknown): string[] {
  const { asks, run } = Object(result);
  const carried = method === 'events' ? [asks?.length > 0 && 'events.ask', run && 'events.end'] : [];
  return [...carried.filter(Boolean), method].map((label) => `${label}.reply`);
}
