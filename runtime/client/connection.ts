import { setTimeout as delay } from 'node:timers/promises';
import { backoffMs, dial, type Endpoint } from '../protocol/dial.ts';
import { DockError, hasCode } from '../protocol/errors.ts';
import { type Link, routes } from '../protocol/link.ts';
import type { Method, NodeList, Params, Results } from '../protocol/methods.ts';

/** The app's link to the server. It is dialled again when needed, and no request is ever repeated behind one's back. */
export class Connection {
  readonly #endpoint: Endpoint;
  readonly #reconnectMs: number;
  readonly #closing = new AbortController();
  #link?: Promise<Link>;

  constructor(endpoint: Endpoint, reconnectMs: number) {
    this.#endpoint = endpoint;
    this.#reconnectMs = reconnectMs;
  }

  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  get open(): boolean {
    return this.#link !== undefined && !this.closing.aborted;
  }

  async link(): Promise<Link> {
    if (this.closing.aborted) throw new DockError('invalid_input', 'This dock was closed. Call connectDock() again.');
    if (!this.#link) {
      this.#link = dial('app', this.#endpoint, routes({}));
      const forget = () => {
        this.#link = undefined;
      };
      this.#link.then((link) => link.closed).then(forget, forget);
    }
    return this.#link;
  }

  async nodes(): Promise<NodeList> {
    return (await this.link()).request('nodes');
  }

  async call<M extends Method>(nodeId: string, method: M, params: Params<M>): Promise<Results[M]> {
    return (await this.link()).request(method, { nodeId, ...params });
  }

  /** Repeats a request that changes nothing until the server and the device are back. */
  async patiently<T>(read: () => Promise<T>, signal: AbortSignal): Promise<T> {
    let giveUpAt: number | undefined;
    for (let attempt = 0; ; attempt++) {
      try {
        return await read();
      } catch (error) {
        giveUpAt ??= performance.now() + this.#reconnectMs;
        const passing = hasCode(error, 'unreachable', 'node_offline', 'link_lost', 'busy');
        if (!passing || performance.now() >= giveUpAt) throw error;
        await delay(backoffMs(attempt), undefined, { signal });
      }
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    const link = await this.#link?.catch(() => undefined);
    link?.close();
    await link?.closed;
  }
}
