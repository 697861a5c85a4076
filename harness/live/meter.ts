import { agentFrames, type Usage } from '../history/entries.ts';
import type { Rig } from '../rig/rig.ts';
import type { Budget } from './budget.ts';

/** One trial's share of a budget, read from the daemon's store. */
export class Meter {
  readonly #rig: Rig;
  readonly #budget: Budget;
  #charged = 0;

  constructor(rig: Rig, budget: Budget) {
    this.#rig = rig;
    this.#budget = budget;
  }

  takeTurn(): void {
    this.#read();
    this.#budget.takeTurn();
  }

  /** A model that cannot be reached, or has no quota left, shows nothing about the dock. */
  assertModelWorks(): void {
    if (this.#rig.inspector.store.runs().some(({ cause }) => cause === 'agent_failed'))
      throw new Error('The agent failed a turn. Check its login and quota; its reason is in the logs.');
  }

  /** To be called when nothing runs any more. */
  close(): void {
    this.#rig.record({ type: 'usage', ...this.#read() });
  }

  #read(): Usage {
    const { inspector, history } = this.#rig;
    const reported = inspector.store.usages();
    const sum = (key: keyof (typeof reported)[number]) => reported.reduce((total, usage) => total + usage[key], 0);
    const [turns, totalTokens] = [agentFrames(history.read(), 'prompt').length, sum('totalTokens')];
    this.#budget.charge(totalTokens - this.#charged);
    this.#charged = totalTokens;
    const unmetered = Math.max(0, turns - reported.length);
    return { turns, unmetered, inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens'), totalTokens };
  }
}
