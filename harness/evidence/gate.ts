import { digestOf } from '../../runtime/protocol/digest.ts';
import { type Matrix, scenarioFilesOf } from '../scenario/matrix.ts';
import { loadScenario, type Scenario } from '../scenario/scenario.ts';
import { type Binding, findUnbound } from './binding.ts';
import { isOfDeployment, isRehearsal, runsOn, type StoredRun } from './run.ts';

export interface Gate {
  cells: number;
  /** Each cell that no evidence fills. */
  empty: string[];
  /** Why each run that does not count does not. */
  passedOver: string[];
}

/** Which cells of a matrix the runs fill. The matrix and its scenarios are the verifier's own, not the evidence's. */
export function applyGate(matrix: Matrix, runs: StoredRun[], binding: Binding): Gate {
  const objections = runs.map((run) => findObjection(run, matrix, binding));
  const counted = runs.filter((_run, index) => !objections[index]);
  const platforms = matrix.data.platform
    ? [matrix.data.platform]
    : counted.map(({ evidence }) => evidence.environment.platform);
  const scenarios = [...scenarioFilesOf(matrix)]
    .map(([id, file]) => loadScenario(id, file))
    .filter((scenario) => platforms.length === 0 || platforms.some((platform) => runsOn(scenario, platform)));
  const cells = [
    ...scenarios.flatMap((scenario) =>
      matrix.data.agents.map(({ name }) => [`${scenario.id} ${name}`, whyEmpty(scenario, name, counted)]),
    ),
    ...(matrix.data.manual ?? []).map(({ id }) => [`manual:${id}`, whyNotAttested(id, counted)]),
  ];
  return {
    cells: cells.length,
    empty: cells.flatMap(([cell, why]) => (why ? `${cell}: ${why}` : [])),
    passedOver: runs.flatMap(({ path }, index) => (objections[index] ? `${path}: ${objections[index]}` : [])),
  };
}

function findObjection(run: StoredRun, { data, name }: Matrix, binding: Binding): string | undefined {
  const { mutants, selection, subject, environment, agents, results, command } = run.evidence;
  if (mutants) return 'it is a run of mutants';
  if (isOfDeployment(run.evidence)) return 'it is of a deployed dock, where most witnesses are missing';
  if (isRehearsal(run.evidence)) return 'it is a rehearsal, with no route to a real model';
  if (!agents.some((agent) => data.agents.some((wanted) => wanted.name === agent.name)))
    return agents.some(({ real }) => real) ? 'it is of another agent' : 'it is of the scripted agent';
  const model = results.find((result) => result.model !== data.model)?.model;
  if (model) return `its model was ${model}, not ${data.model}`;
  if (data.platform && data.platform !== environment.platform)
    return `it ran on ${environment.platform}, not ${data.platform}`;
  if (run.matrix.name !== name) return `it is of the matrix ${run.matrix.name}`;
  if (digestOf(run.matrix.data) !== digestOf(data)) return `its ${name} is not the matrix that is required`;
  const standIn = command.find((word) => word === '--agent-path' || word === '--agent-command');
  if (standIn) return `${standIn} put another program in the place of the matrix's agent`;
  if (selection.filtered || selection.sweep) return `it is a ${selection.sweep ? 'sweep' : 'filtered run'}`;
  if ((subject.dirty || !subject.revision) && !binding.artifact)
    return 'it is of a dirty tree or of no commit, so only --artifact can say what was tried';
  return findUnbound(run.evidence, binding);
}

function whyEmpty(scenario: Scenario, agent: string, runs: StoredRun[]): string | undefined {
  const having = runs.filter(({ scenarios }) => scenarios.has(scenario.id));
  const same = having.filter(({ scenarios }) => digestOf(scenarios.get(scenario.id)?.data) === digestOf(scenario.data));
  if (same.length < having.length) return 'what ran under this id is another scenario';
  const results = same.flatMap(({ evidence }) =>
    evidence.results.filter((result) => result.scenario === scenario.id && result.agent === agent),
  );
  if (results.length > 0)
    return results.find(({ verdict }) => verdict === 'failed' || verdict === 'unverified')?.verdict;
  return (
    same.flatMap(({ evidence }) => evidence.notCovered).find(({ what }) => what === scenario.id)?.why ?? 'no result'
  );
}

function whyNotAttested(id: string, runs: StoredRun[]): string | undefined {
  const checks = runs.flatMap(({ evidence }) => evidence.manual ?? []).filter((check) => check.id === id);
  return checks.length > 0 && checks.every(({ verdict }) => verdict === 'passed')
    ? undefined
    : 'not attested as passed';
}
