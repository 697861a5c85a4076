import type { Delivery } from '../../protocol/run.ts';
import type { Journal } from './journal.ts';

interface Sent {
  id: string;
  /** What the agent will call it. */
  key?: string;
  deliveryContext?: unknown;
}

/** Answers that have gone to the agent. Delivery is `unknown` unless the agent is seen to have received one. */
export class Deliveries {
  readonly #journal: Journal;
  readonly #waitMs: number;
  readonly #awaited = new Map<Sent, (delivery: Delivery['delivery']) => void>();

  constructor(journal: Journal, waitMs: number) {
    this.#journal = journal;
    this.#waitMs = waitMs;
  }

  expect(sent: Sent): Promise<Delivery> {
    return new Promise((resolve) => {
      const report = (delivery: Delivery['delivery']) => {
        clearTimeout(timer);
        this.#awaited.delete(sent);
        const { id, deliveryContext } = sent;
        this.#journal.append({ type: 'delivery', id, delivery, deliveryContext });
        resolve({ id, delivery, deliveryContext });
      };
      const timer = setTimeout(report, this.#waitMs, 'unknown');
      this.#awaited.set(sent, report);
    });
  }

  /** Without a key it is the oldest answer to a question. A tool's result always has one. */
  received(key?: string): void {
    const match = [...this.#awaited].find(([sent]) => (key ? sent.key === key : sent.key !== sent.id));
    match?.[1]('delivered');
  }

  close(): void {
    for (const report of this.#awaited.values()) report('unknown');
  }
}
