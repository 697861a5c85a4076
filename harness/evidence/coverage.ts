import { isCaught } from '../accept/mutants.ts';
import { takeShard } from '../accept/plan.ts';
import { adapters } from '../agents/adapters.ts';
import { repeats } from '../checks/check.ts';
import { whyNotLive } from '../live/fitness.ts';
import { covers } from '../scenario/matrix.ts';
import { readStep } from '../scenario/steps.ts';
import { findDifference } from './differences.ts';
import { isOfDeployment, labelOf, runsOn, type StoredRun, type Trial, trialsOf } from './run.ts';
import type { Evidence, Result } from './schema.ts';
import { evidenceLimits } from './stored-folder.ts';

/** How a run's results fall short of its stored matrix, or go beyond it. */
export function findCoverageProblems(run: StoredRun): string[] {
  const { selection, agents, results, mutants } = run.evidence;
  const { index, count } = selection.shard ?? { index: 1, count: 1 };
  const planned = selection.repeat * Math.max(1, selection.scenarios.length) * Math.max(1, agents.length);
  if (index < 1 || index > count || planned > 10 * evidenceLimits.files) return ['No run has such a selection.'];

  const due = new Set([...dueTrials(run), ...dueMutants(run)].map(labelOf));
  const labels = results.map(labelOf);
  return [
    ...findSelectionProblems(run),
    ...findUnexcusedGaps(run),
    ...(mutants ? findMiscounted(mutants, results) : []),
    ...repeats(labels, (label) => label).map((label) => `${label} has more than one result.`),
    ...[...due.difference(new Set(labels))].map((label) => `${label} has no result.`),
    ...labels.filter((label) => !due.has(label)).map((label) => `${label} has a result, but was not selected.`),
  ];
}

function dueTrials({ evidence, faults }: StoredRun): Trial[] {
  const { shard, sweep, filtered } = evidence.selection;
  const all = trialsOf(evidence);
  if (sweep) {
    const swept = [...faults].flatMap(([{ scenario, agent, repeat }, learnt]) =>
      takeShard(learnt, shard).map((fault) => ({ scenario, agent, repeat, fault })),
    );
    return [...all, ...swept];
  }
  // `--fault` puts the same one into every trial.
  const fault = filtered ? evidence.results[0]?.fault : undefined;
  return takeShard(all, shard).map((trial) => ({ ...trial, fault }));
}

function findSelectionProblems({ evidence, matrix }: StoredRun): string[] {
  const { agents, selection } = evidence;
  const listed = matrix.data.agents.map(({ name }, index) => ({
    name,
    real: Object.hasOwn(adapters, name) ? adapters[name]?.real : agents[index]?.real,
  }));
  const difference = findDifference(
    agents.map(({ name, real }) => ({ name, real })),
    listed,
    ['agents'],
  );
  const problems = difference ? [`By the matrix, ${difference}.`] : [];
  if (selection.filtered) return problems;
  const unmatched = matrix.data.scenarios.filter(
    (pattern) => !selection.scenarios.some((id) => covers({ ...matrix.data, scenarios: [pattern] }, id)),
  );
  return [
    ...problems,
    ...selection.scenarios.filter((id) => !covers(matrix.data, id)).map((id) => `The matrix does not take in ${id}.`),
    // What an exclusion took away is not stored, so it may be all that a pattern matched.
    ...(matrix.data.exclude ? [] : unmatched).map((pattern) => `The matrix's "${pattern}" has no scenario.`),
  ];
}

/** Or a failed result could be moved to `notCovered`, which changes no verdict. */
function findUnexcusedGaps({ evidence, matrix, scenarios }: StoredRun): string[] {
  return evidence.notCovered.flatMap(({ what }) => {
    const scenario = scenarios.get(what);
    if (!scenario) return [];
    const isExcused =
      !runsOn(scenario, matrix.data.platform ?? evidence.environment.platform) ||
      (isOfDeployment(evidence) && !scenario.data.tags?.includes('app')) ||
      (matrix.data.model === 'live' && whyNotLive(scenario.data)) ||
      scenario.data.steps.some((step) => readStep(step).kind.unavailable);
    return isExcused ? [] : `${what} is listed as not covered, but nothing in it could keep it from running.`;
  });
}

/** Each mutant ran once, on a scenario that also ran without it. */
function dueMutants({ evidence: { mutants = [], results } }: StoredRun): Trial[] {
  const byMutant = new Map(results.map((result) => [result.mutant, result]));
  const controls = new Set(results.flatMap(({ mutant, scenario }) => (mutant ? [] : scenario)));
  return mutants.map(({ id }) => {
    const result = byMutant.get(id);
    return result && controls.has(result.scenario) ? result : { mutant: id, scenario: '', agent: '' };
  });
}

function findMiscounted(mutants: NonNullable<Evidence['mutants']>, results: Result[]): string[] {
  return mutants
    .filter(({ id, promise, caught }) => caught !== isCaught(results, id, promise))
    .map(({ id, caught }) => `The mutant ${id} was ${caught ? 'not ' : ''}caught, whatever is stated.`);
}
