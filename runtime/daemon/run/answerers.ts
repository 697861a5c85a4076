import type { Ask, EventPage } from '../../protocol/run.ts';
import type { Asks } from './asks.ts';

export interface Watcher {
  /** The connection. */
  caller: string;
  /** The watch, which may outlive several connections. */
  id: string;
  answers: Ask['kind'][];
}

interface Seat {
  watcher: Watcher;
  shown: Set<string>;
}

/** Who answers a run's asks: one connection at a time for each kind, and the next to come once that one has left. */
export class Answerers {
  readonly #asks: Asks;
  readonly #returnMs: number;
  readonly #seats = new Map<Ask['kind'], Seat>();
  /** Which watcher each tool call went to. It goes to nobody else, and not to that one again. */
  readonly #sentCalls = new Map<string, { watcherId: string; giveUp?: NodeJS.Timeout }>();

  constructor(asks: Asks, returnMs: number) {
    this.#asks = asks;
    this.#returnMs = returnMs;
  }

  arrive(watcher: Watcher): void {
    for (const kind of watcher.answers) {
      const seated = this.#seats.get(kind)?.watcher;
      const hasReconnected = seated?.id === watcher.id && seated.caller !== watcher.caller;
      if (!seated || hasReconnected) this.#seats.set(kind, { watcher, shown: new Set() });
    }
    for (const call of this.#sentCalls.values()) if (call.watcherId === watcher.id) clearTimeout(call.giveUp);
  }

  leave(isGone: (watcher: Watcher) => boolean): void {
    for (const [kind, { watcher }] of this.#seats) {
      if (!isGone(watcher)) continue;
      this.#seats.delete(kind);
      for (const [id, call] of this.#sentCalls) {
        if (kind !== 'tool' || call.watcherId !== watcher.id) continue;
        call.giveUp = setTimeout(() => this.#asks.expire(id), this.#returnMs).unref();
      }
    }
  }

  /** Hands over what this watcher has not been shown on this connection. */
  take({ caller, id: watcherId }: Watcher): Pick<EventPage, 'asks' | 'awaited'> {
    const asks: Ask[] = [];
    const awaited: string[] = [];
    for (const ask of this.#asks.pending) {
      const seat = this.#seats.get(ask.kind);
      if (seat?.watcher.caller !== caller || seat.watcher.id !== watcherId || seat.shown.has(ask.id)) continue;
      seat.shown.add(ask.id);
      const sent = this.#sentCalls.get(ask.id);
      if (sent) {
        if (sent.watcherId === watcherId) awaited.push(ask.id);
        continue;
      }
      if (ask.kind === 'tool') this.#sentCalls.set(ask.id, { watcherId });
      asks.push(ask);
    }
    return { asks, awaited };
  }
}
