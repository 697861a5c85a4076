import type { Caps } from '../history/entries.ts';

export const defaultCaps: Caps = { turns: 30, tokens: 1_000_000, minutes: 20 };

/** What a live run may spend. At a cap it stops the whole run. */
export class Budget {
  readonly caps: Caps;
  readonly #stop = new AbortController();
  /** Aborts with the sentence that names the cap. */
  readonly spent = this.#stop.signal;
  #turns = 0;
  #tokens = 0;

  constructor(caps: Caps) {
    this.caps = caps;
    setTimeout(() => this.#stopAt('minutes'), caps.minutes * 60_000).unref();
  }

  /** Throws if there is to be no other turn. */
  takeTurn(): void {
    if (this.#turns >= this.caps.turns) this.#stopAt('turns');
    if (this.#tokens >= this.caps.tokens) this.#stopAt('tokens');
    this.spent.throwIfAborted();
    this.#turns++;
  }

  /** An agent reports a turn's tokens when it ends, so the last turn can go past the cap. */
  charge(tokens: number): void {
    this.#tokens += tokens;
  }

  #stopAt(cap: keyof Caps): void {
    this.#stop.abort(`The run stopped at its cap on ${cap}, which is ${this.caps[cap]}. Raise it with --max-${cap}.`);
  }
}
