/** Wakes the readers that wait for a run to change. */
export class News {
  readonly #waiting = new Map<string, Set<() => void>>();

  announce(runId: string): void {
    for (const wake of this.#waiting.get(runId) ?? []) wake();
  }

  /** Resolves at the next announcement for this run, or after `ms`. */
  next(runId: string, ms: number): Promise<void> {
    const waiters = this.#waiting.get(runId) ?? new Set();
    this.#waiting.set(runId, waiters);
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        waiters.delete(wake);
        if (waiters.size === 0) this.#waiting.delete(runId);
        resolve();
      };
      const timer = setTimeout(wake, ms).unref();
      waiters.add(wake);
    });
  }
}
