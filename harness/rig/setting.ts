import type { Adapter } from '../agents/adapter.ts';
import type { Fault } from '../faults/points.ts';
import type { Budget } from '../live/budget.ts';
import type { Step } from '../project/extend.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Network } from './network.ts';

/** An agent as a matrix names it. */
export interface TrialAgent {
  name: string;
  adapter: Adapter;
  executable?: string;
}

/** All that one rig is built from. */
export interface RigSetting {
  scenario: Scenario;
  agent: TrialAgent;
  /** The `dist` folder under test. */
  artifact: string;
  /** A new folder for the rig. */
  root: string;
  network: Network;
  seed: number;
  /** A fault that a sweep puts in, in place of the scenario's own. */
  swept?: Fault;
  learn?: boolean;
  ownSteps?: Step[];
  /** The client file of a dock that is already deployed. The rig then starts only callers. */
  deployed?: string;
  /** Present when the model is live: the agent then has the user's own home, and no model is scripted. */
  budget?: Budget;
}
