import {
  createJSONRPCErrorResponse,
  JSONRPCClient,
  type JSONRPCID,
  type JSONRPCRequest,
  JSONRPCServer,
} from 'json-rpc-2.0';
import { assertShallow } from './depth.ts';
import { DockError, reviveError, toDockError } from './errors.ts';
import { limits } from './limits.ts';

export type Handler = (method: string, params: unknown) => unknown;

export interface Transport {
  send(frame: string): void;
  close(): void;
}

const applicationError = -32000;

/** JSON-RPC 2.0 in both directions over one connection. Every side of the dock uses this one. */
export class Link {
  /** Resolves when the connection is gone, with the peer's reason if it gave one. */
  readonly closed: Promise<DockError | undefined>;
  readonly #transport: Transport;
  readonly #client = new JSONRPCClient((request) => this.#send(request));
  readonly #server = new JSONRPCServer({ errorListener: () => {} });
  readonly #end = Promise.withResolvers<DockError | undefined>();
  #open = true;
  #nextId = 0;
  #serving = 0;

  constructor(transport: Transport, handle: Handler) {
    this.#transport = transport;
    this.closed = this.#end.promise;
    this.#server.mapErrorToJSONRPCErrorResponse = errorResponse;
    this.#server.applyMiddleware(async (_next, { id, method, params }) => {
      const result = await this.#serve(handle, method, params);
      return id === undefined ? null : { jsonrpc: '2.0', id, result: result ?? null };
    });
  }

  get open(): boolean {
    return this.#open;
  }

  async request<T>(method: string, params: unknown = {}): Promise<T> {
    if (!this.#open) throw new DockError('unreachable', 'The link is closed.');
    const request = { jsonrpc: '2.0', id: ++this.#nextId, method, params } as const;
    assertShallow(request);
    const { result, error } = await this.#client.requestAdvanced(request);
    if (!error) return result;
    if (error.data === undefined && !this.#open) throw new DockError('link_lost', `The link broke during "${method}".`);
    throw reviveError(error.data, String(error.message));
  }

  notify(method: string, params: unknown): void {
    if (this.#open) this.#client.notify(method, params);
  }

  close(): void {
    this.#transport.close();
  }

  /** The transport calls this with each frame. A bad one harms only itself. */
  receive(text: string): void {
    let frame: Record<string, unknown>;
    try {
      const parsed = JSON.parse(text);
      frame = typeof parsed === 'object' && parsed ? parsed : {};
    } catch {
      this.#send(errorResponse(null, new DockError('invalid_input', 'The frame is not JSON.'), -32700));
      return;
    }
    const id = typeof frame.id === 'string' || typeof frame.id === 'number' ? frame.id : null;
    const isReply = !('method' in frame) && ('result' in frame || 'error' in frame);
    try {
      assertShallow(frame);
      if (isReply) this.#client.receive(frame as never);
      else if (frame.jsonrpc === '2.0' && typeof frame.method === 'string') void this.#answer(frame);
      else throw new DockError('invalid_input', 'The frame is not a single JSON-RPC 2.0 message.');
    } catch (error) {
      if (isReply) this.#client.receive(errorResponse(id, afterTheFact(error)));
      else this.#send(errorResponse(id, error, -32600));
    }
  }

  /** The transport calls this once the connection is gone. */
  ended(reason?: DockError): void {
    this.#open = false;
    this.#client.rejectAllPendingRequests('closed');
    this.#end.resolve(reason);
  }

  async #serve(handle: Handler, method: string, params: unknown): Promise<unknown> {
    if (this.#serving >= limits.requestsInFlight) {
      throw new DockError('busy', `More than ${limits.requestsInFlight} requests are in flight on this link.`);
    }
    this.#serving++;
    try {
      return await handle(method, params ?? {});
    } finally {
      this.#serving--;
    }
  }

  async #answer(request: object): Promise<void> {
    const response = await this.#server.receive(request as JSONRPCRequest);
    if (response && this.#open) this.#send(response as { id: JSONRPCID });
  }

  #send(message: { id?: JSONRPCID; method?: string }): void {
    const text = JSON.stringify(message);
    if (text.length * 3 <= limits.frameBytes || Buffer.byteLength(text) <= limits.frameBytes) {
      this.#transport.send(text);
      return;
    }
    // The peer would drop the whole connection, and with it other callers' requests.
    const error = new DockError('too_large', `The frame is larger than ${limits.frameBytes} bytes.`);
    if (message.method) this.#client.receive(errorResponse(message.id ?? null, error));
    else this.#send(errorResponse(message.id ?? null, afterTheFact(error)));
  }
}

/** Dispatches to a table of methods. */
export function routes(table: Record<string, (params: never) => unknown>): Handler {
  return (method, params) => {
    if (!Object.hasOwn(table, method)) throw unknownMethod(method);
    return table[method]?.(params as never);
  };
}

export function unknownMethod(method: string): DockError {
  return new DockError('invalid_input', `Unknown method ${JSON.stringify(method.slice(0, 80))}.`);
}

/** When it is the reply that is at fault, the request itself was carried out. */
function afterTheFact(error: unknown): DockError {
  const { code, message } = toDockError(error);
  return new DockError(code, message, 'possible');
}

function errorResponse(id: JSONRPCID, error: unknown, rpcCode = applicationError) {
  const { code, message, effect } = toDockError(error);
  return createJSONRPCErrorResponse(id, rpcCode, message, { code, effect });
}
