import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { suggest } from '../../runtime/protocol/explain.ts';
import { UsageError } from '../cli/usage-error.ts';
import type { Result } from '../evidence/schema.ts';
import { mutants } from '../faults/mutants.ts';
import { assertModelAgrees } from '../live/consent.ts';
import { ownChecksOf } from '../project/own-checks.ts';
import { assertOwnStepsFit, ownStepsOf } from '../project/own-steps.ts';
import { loadMatrix, type Matrix, platformNames, scenarioFilesAt, scenarioFilesOf } from '../scenario/matrix.ts';
import { loadScenario, type Scenario } from '../scenario/scenario.ts';
import { parseOrEmpty } from '../witnesses/looks.ts';
import type { AcceptOptions } from './options.ts';

const lastFailedFile = '.local/last-failed.json';

export interface Selection {
  matrix: Matrix;
  scenarios: Scenario[];
  filtered: boolean;
}

/** Loads and checks everything that was asked for, before anything is started. */
export function selectScenarios(paths: string[], options: AcceptOptions): Selection {
  const { grep, tag: tags = [], lastFailed, sweep } = options;
  const kind = options.model === 'live' ? 'live' : (platformNames[process.platform] ?? process.platform);
  const usual = options.mutants ? 'deterministic' : `${kind}-codex`;
  const matrix = loadMatrix(options.matrix ?? (options.agentCommand === undefined ? usual : 'any-agent'));
  assertModelAgrees(matrix, options);
  if (options.mutants && matrix.data.agents.some(({ name }) => name !== 'scripted')) {
    throw new UsageError('Mutants are tried on the scripted agent. Leave --matrix out.');
  }
  const ofMatrix = scenarioFilesOf(matrix);
  const loaded = [...(paths.length > 0 ? scenarioFilesAt(paths, ofMatrix) : ofMatrix)].map(([id, file]) =>
    loadScenario(id, file),
  );
  const knownTags = [...new Set(loaded.flatMap(({ data }) => data.tags ?? []))];
  const stray = tags.find((tag) => !knownTags.includes(tag));
  if (stray) throw new UsageError(`No scenario here has the tag "${stray}". ${suggest(stray, knownTags)}`);

  const wanted = sweep && paths.length === 0 && !grep && tags.length === 0 ? ['sweep'] : tags;
  const failed: string[] | undefined = lastFailed ? (readLastFailed()[matrix.name] ?? []) : undefined;
  const scenarios = loaded.filter(
    ({ id, data }) =>
      (!grep || `${id} ${data.title}`.toLowerCase().includes(grep.toLowerCase())) &&
      (wanted.length === 0 || wanted.some((tag) => data.tags?.includes(tag))) &&
      (!options.mutants || mutants.some(({ scenario }) => scenario === id)) &&
      (!failed || failed.includes(id)),
  );
  for (const load of [ownStepsOf, ownChecksOf]) load(matrix);
  for (const scenario of scenarios) assertOwnStepsFit(scenario, matrix);
  const stranded = options.mutants && mutants.find(({ scenario }) => !ofMatrix.has(scenario));
  if (stranded)
    throw new UsageError(
      `The mutant "${stranded.id}" needs the scenario ${stranded.scenario}, which the matrix lacks.`,
    );
  if (scenarios.length === 0) {
    throw new UsageError(
      failed?.length === 0
        ? `Nothing failed in the last run of ${matrix.name}.`
        : 'The selection is empty. See what there is with --list.',
    );
  }
  return {
    matrix,
    scenarios,
    filtered: paths.length > 0 || options.fault !== undefined || scenarios.length < ofMatrix.size,
  };
}

export function rememberFailures(matrix: string, results: Result[]): void {
  const failed = results
    .filter(({ verdict }) => verdict === 'failed' || verdict === 'unverified')
    .map(({ scenario }) => scenario);
  mkdirSync(dirname(lastFailedFile), { recursive: true });
  writeFileSync(lastFailedFile, JSON.stringify({ ...readLastFailed(), [matrix]: [...new Set(failed)] }));
}

function readLastFailed(): Record<string, string[]> {
  return existsSync(lastFailedFile) ? parseOrEmpty(readFileSync(lastFailedFile, 'utf8')) : {};
}
