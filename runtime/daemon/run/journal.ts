import { limits } from '../../protocol/limits.ts';
import type { EventBody } from '../../protocol/run.ts';
import type { Store } from '../store/store.ts';

const retryMs = 250;
/** A batch of this many events means a flood. The next one is then gathered for a moment, to share a sync. */
const flood = { events: 64, gatherMs: 20 };

export interface JournalListener {
  stored(): void;
  /** The store has refused more than can be held for it. */
  overflowed(): void;
}

/** A run's events on their way to the store, in batches. Readers see only what has been committed. */
export class Journal {
  readonly #store: Store;
  readonly #runId: string;
  readonly #listener: JournalListener;
  #unstored: string[] = [];
  #unstoredSize = 0;
  #turnId?: string;
  #scheduled = false;
  #isFlooded = false;
  #closed = false;

  constructor(store: Store, runId: string, listener: JournalListener) {
    this.#store = store;
    this.#runId = runId;
    this.#listener = listener;
  }

  append(event: EventBody): void {
    const body = JSON.stringify(event);
    this.#unstored.push(body);
    this.#unstoredSize += body.length;
    this.#schedule(this.#isFlooded ? gather : setImmediate);
  }

  noteTurn(turnId: string): void {
    this.#turnId = turnId;
    this.#schedule(setImmediate);
  }

  /** Commits what is waiting, then `event`, together with `alongside`. If that throws, `event` has not happened. */
  commit(event?: EventBody, alongside?: () => void): void {
    this.#store.commit(() => {
      if (this.#turnId) this.#store.runs.setTurn(this.#runId, this.#turnId);
      this.#store.events.append(this.#runId, event ? [...this.#unstored, JSON.stringify(event)] : this.#unstored);
      alongside?.();
    });
    this.#isFlooded = this.#unstored.length >= flood.events;
    this.#unstored = [];
    this.#unstoredSize = 0;
    this.#turnId = undefined;
    this.#listener.stored();
  }

  close(): void {
    this.#closed = true;
  }

  #schedule(later: (flush: () => void) => unknown): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    later(() => {
      this.#scheduled = false;
      if (this.#closed || (this.#unstored.length === 0 && !this.#turnId)) return;
      try {
        this.commit();
      } catch {
        if (this.#unstoredSize > limits.unstoredEventBytes) this.#listener.overflowed();
        else this.#schedule((flush) => setTimeout(flush, retryMs));
      }
    });
  }
}

function gather(flush: () => void): void {
  setTimeout(flush, flood.gatherMs);
}
