import type { Fault } from '../faults/points.ts';
import type { EntryOf } from '../history/entries.ts';
import type { TrialAgent } from '../rig/setting.ts';
import { needsOf, type Scenario } from '../scenario/scenario.ts';
import type { AgentFacts } from './probe.ts';

/** One scenario on one agent, once. */
export interface Cell {
  scenario: Scenario;
  agent: TrialAgent & { requires: string[] };
  repeat?: number;
  swept?: Fault;
  learn?: boolean;
}

export type Skip = Pick<EntryOf<'skip'>, 'verdict' | 'why'>;

/** Why a cell is not run on this agent, if it is not. */
export function findSkip({ scenario, agent }: Cell, { problem, capabilities }: AgentFacts): Skip | undefined {
  if (problem) return { verdict: 'unverified', why: problem };
  const lacking = (names: string[]) => names.filter((name) => !capabilities.includes(name)).join(', ');
  const dropped = lacking(agent.requires);
  if (dropped)
    return { verdict: 'failed', why: `The matrix requires what ${agent.name} does not declare: ${dropped}.` };
  const needed = lacking(needsOf(scenario.data));
  return needed ? { verdict: 'not-applicable', why: `${agent.name} does not declare: ${needed}.` } : undefined;
}
