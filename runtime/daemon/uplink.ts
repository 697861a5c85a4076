import { setTimeout as delay } from 'node:timers/promises';
import type { Log } from '../platform/log.ts';
import { backoffMs, dial, type Endpoint } from '../protocol/dial.ts';
import { type DockError, type ErrorInfo, toDockError } from '../protocol/errors.ts';
import type { Handler, Link } from '../protocol/link.ts';

/** After a refusal only a person can help, so there is no hurry. */
const refusedWaitMs = 30_000;

export interface LinkStatus {
  connected: boolean;
  error: ErrorInfo | null;
}

interface UplinkParts {
  /** Read for each attempt, so that a new credential needs no restart. */
  endpoint(): Endpoint;
  handle: Handler;
  lost(): void;
  log: Log;
}

/** Keeps the device connected to its server. */
export class Uplink {
  readonly #parts: UplinkParts;
  #link?: Link;
  #error?: DockError;
  #attempt = Promise.withResolvers<void>();
  #pause = new AbortController();
  #stopped = false;

  constructor(parts: UplinkParts) {
    this.#parts = parts;
    void this.#keepConnected();
  }

  /** Waits for an attempt that is under way, so that "not connected" always comes with its cause. */
  async status(): Promise<LinkStatus> {
    await this.#attempt.promise;
    return { connected: this.#link?.open === true, error: this.#error?.toJSON() ?? null };
  }

  /** Tries now, instead of after the current pause. */
  async retry(): Promise<LinkStatus> {
    // An attempt that is under way began with the old credential.
    await this.#attempt.promise;
    this.#pause.abort();
    await new Promise(setImmediate);
    return this.status();
  }

  stop(): void {
    this.#stopped = true;
    this.#pause.abort();
    this.#link?.close();
  }

  async #keepConnected(): Promise<void> {
    const { endpoint, handle, lost, log } = this.#parts;
    for (let failures = 0; !this.#stopped; failures++) {
      const before = this.#error?.message;
      try {
        this.#link = await dial('device', endpoint(), handle);
        if (this.#stopped) this.#link.close();
        this.#error = undefined;
        this.#attempt.resolve();
        log('connected to the server');
        failures = 0;
        this.#error = await this.#link.closed;
        lost();
        log('disconnected from the server');
      } catch (error) {
        this.#error = toDockError(error);
        this.#attempt.resolve();
      }
      if (this.#error && this.#error.message !== before) log(`not connected: ${this.#error.message}`);
      if (this.#stopped) return;
      this.#pause = new AbortController();
      const waitMs = !this.#error || this.#error.code === 'unreachable' ? backoffMs(failures) : refusedWaitMs;
      await delay(waitMs, undefined, { signal: this.#pause.signal }).catch(() => {});
      if (!this.#stopped) this.#attempt = Promise.withResolvers();
    }
  }
}
