import type { Evidence, Result } from '../evidence/schema.ts';
import type { History } from '../history/entries.ts';
import type { Scenario } from '../scenario/scenario.ts';

export interface Finished {
  label: string;
  scenario: Scenario;
  result: Result;
  history: History;
  /** The rig's folder, with its raw logs, if it was kept. */
  kept?: string;
  /** Why its agent did not start, in words that the evidence may not hold. */
  withheld?: string;
  /** It ran against a mutant. */
  expectedToFail: boolean;
}

/** Follows a run of `accept` as it goes. */
export interface Reporter {
  planned(): void;
  progressed(label: string, step: string): void;
  finished(trial: Finished): void;
  ended(evidence: Evidence, folder: string): void;
}
