import { findSkip } from '../accept/cell.ts';
import type { Adapter } from '../agents/adapter.ts';
import { adapters } from '../agents/adapters.ts';
import { isLive } from '../checks/facts.ts';
import { type Judgement, judge } from '../checks/judge.ts';
import { type EntryOf, type History, select } from '../history/entries.ts';
import { isOwnName } from '../scenario/own-names.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { findDifference } from './differences.ts';
import { type Dispute, findDisputes } from './disputes.ts';
import type { StoredRun } from './run.ts';
import type { Result } from './schema.ts';

const endings = ['end', 'stuck', 'broke'];

/** Judges a history again, and says how it disagrees with the result that is said to come from it. */
export function rejudge(
  run: StoredRun,
  scenario: Scenario,
  result: Result,
  history: History,
): { problem?: string; disputes?: Dispute[] } {
  const gap = history.findIndex(({ seq }, index) => seq !== index + 1);
  if (gap >= 0) return { problem: `a line of its history is missing or out of place, at line ${gap + 1}` };
  // A project's own checks are taken as stated here. `verify` says so, or applies them again.
  const own = run.matrix.data.ownChecks ? result.checks.filter(({ id }) => isOwnName(id)) : [];
  // Through JSON, as the stored result went.
  const found: Judgement = JSON.parse(JSON.stringify(judge(scenario, history, own)));
  const problem =
    (run.isOfThisBuild ? findMisjudgement(result, found) : findMisstatement(result, found)) ??
    findDifference(result.durationMs, Math.max(0, history.at(-1)?.ms ?? 0), ['durationMs']) ??
    findMisattribution(run, scenario, result, history);
  return { problem, disputes: findDisputes(result, found) };
}

function findMisjudgement({ verdict, why, counters, checks, expectations }: Result, found: Judgement) {
  return findDifference({ verdict, why, counters, checks, expectations }, found);
}

/** What no build can have written, whatever checks and counters it had. */
function findMisstatement({ verdict, counters, checks, expectations }: Result, found: Judgement): string | undefined {
  const objection = [...checks, ...expectations].find((one) => ['failed', 'unverified'].includes(one.verdict));
  if (objection && verdict === 'passed')
    return `it is said to have passed, though a part of it is ${objection.verdict}`;
  const counted = Object.entries(found.counters).filter(([name]) => Object.hasOwn(counters, name));
  return findDifference(counters, Object.fromEntries(counted), ['counters']);
}

/** A sound history proves nothing about another scenario, agent or model than its own. */
function findMisattribution(run: StoredRun, scenario: Scenario, result: Result, history: History): string | undefined {
  const { evidence, matrix } = run;
  const agent = evidence.agents.find(({ name }) => name === result.agent);
  if (!agent) return 'its agent is not among the agents';
  const { name, version, capabilities } = agent;
  const requires = matrix.data.agents.find((listed) => listed.name === name)?.requires ?? [];
  const due = findSkip({ scenario, agent: { name, requires, adapter: adapters[name] as Adapter } }, agent);
  // A dock that could not be reached has not said what it is, and nothing ran on it.
  const isDeployed = evidence.deployment || (result.model === 'deployed' && result.verdict === 'unverified');
  const model = isDeployed ? 'deployed' : matrix.data.model;
  const stated = findDifference(
    { agentVersion: result.agentVersion, model: result.model },
    { agentVersion: version, model },
  );
  if (stated) return stated;

  const [skip] = select(history, 'skip');
  if (skip) return findBadSkip(skip, history, due?.verdict);
  if (due) return `it cannot have run: ${due.why}`;
  const [start] = history;
  if (start?.type !== 'start') return 'its history has no beginning';
  if (!history.some(({ type }) => endings.includes(type))) return 'its history has no ending';
  if ((matrix.data.platform ?? evidence.environment.platform) !== evidence.environment.platform && !evidence.deployment)
    return `it cannot have run on ${evidence.environment.platform}`;
  if (result.model !== 'scripted' && select(history, 'asked').length > 0) return 'its model was the scripted one';
  if ((result.model === 'live') !== isLive(history)) return 'its history is of another kind of model';
  return findDifference(
    { scenario: result.scenario, agent: name, fault: result.fault, capabilities, witnessed: !evidence.deployment },
    {
      scenario: start.scenario,
      agent: start.agent,
      fault: start.fault,
      capabilities: start.capabilities,
      witnessed: start.witnessed !== false,
    },
  );
}

/** Anything can keep a trial from running, but only the agent's capabilities can excuse it. */
function findBadSkip({ verdict }: EntryOf<'skip'>, history: History, due?: string): string | undefined {
  if (history.length > 1) return 'its history says both that it ran and that it did not';
  return verdict === 'unverified' || verdict === due ? undefined : `the agent's capabilities do not make it ${verdict}`;
}
