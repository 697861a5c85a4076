import { setTimeout as delay } from 'node:timers/promises';

const pollMs = 5;

/** What was waited for did not happen: an expectation is broken, not the harness. */
export class Stuck extends Error {}

/** The waiting of one step, which ends at its deadline or when the trial is stopped. */
export class Waiter {
  readonly #signal: AbortSignal;
  readonly #deadlineMs: number;
  readonly #deadline: number;

  constructor(signal: AbortSignal, deadlineMs: number) {
    this.#signal = signal;
    this.#deadlineMs = deadlineMs;
    this.#deadline = performance.now() + deadlineMs;
  }

  /** For a step with many parts, each of which has the whole time. */
  renewed(): Waiter {
    return new Waiter(this.#signal, this.#deadlineMs);
  }

  /** Resolves with the first thing that `look` finds. */
  async until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<Exclude<T, false>>> {
    for (;;) {
      this.#signal.throwIfAborted();
      const found = await look();
      if (found) return found as NonNullable<Exclude<T, false>>;
      if (performance.now() > this.#deadline) throw new Stuck(what);
      await delay(pollMs);
    }
  }
}
