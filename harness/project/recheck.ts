import { join } from 'node:path';
import { contains } from '../../runtime/daemon/config.ts';
import type { Check } from '../checks/check.ts';
import { overallVerdict } from '../checks/judge.ts';
import { UsageError } from '../cli/usage-error.ts';
import { parseHistory } from '../evidence/read.ts';
import { labelOf, type StoredRun } from '../evidence/run.ts';
import type { Evidence, Result } from '../evidence/schema.ts';
import { evidenceLimits, StoredFolder } from '../evidence/stored-folder.ts';
import { atMost } from '../reporters/summary.ts';
import { isOwnName } from '../scenario/own-names.ts';
import { applyOwnChecks, loadOwnChecks } from './own-checks.ts';

interface Doubt {
  verdict: 'failed' | 'unverified';
  line: string;
}

/** Loads the files of `verify --checks`. They must be the verifier's own: nothing that came with evidence is run. */
export function loadVerifiersChecks(files: string[], evidenceFolders: string[]): Check[] {
  return files.flatMap((file) => {
    const folder = evidenceFolders.find((path) => contains(path, file));
    if (folder) throw new UsageError(`${file} lies in the evidence ${folder}. Give --checks your own copy.`);
    return loadOwnChecks(file);
  });
}

/** A verdict of a project's own check is only a claim until that check has been applied to the history again. */
export function recheck(runs: StoredRun[], checks: Check[]) {
  const doubts = runs.flatMap((run) => doubtsAbout(run, checks));
  const verdict: Evidence['verdict'] = overallVerdict(['passed', ...doubts.map((doubt) => doubt.verdict)]);
  const headline = {
    passed: undefined,
    failed: 'NOT PASSED by the checks that --checks names.',
    unverified: "INTACT, but NOT PASSED: the project's own checks were not all judged again.",
  }[verdict];
  const applied = checks.length > 0 ? [`Applied to every history: ${checks.map(({ id }) => id).join(', ')}.`] : [];
  return { verdict, headline, lines: [...applied, ...atMost(20, [...new Set(doubts.map(({ line }) => line))])] };
}

function doubtsAbout({ path, evidence, matrix }: StoredRun, checks: Check[]): Doubt[] {
  const stated = new Set(evidence.results.flatMap((result) => result.checks.map(({ id }) => id)).filter(isOwnName));
  const unjudged = [...stated].filter((id) => !checks.some((check) => check.id === id));
  const isUnjudged = unjudged.length > 0 || (matrix.data.ownChecks !== undefined && checks.length === 0);
  const names = unjudged.join(', ') || 'the checks that its matrix names';
  const line = `Not judged again, since no code from evidence is run: ${names}. Give --checks your own copy of their file.`;
  const doubts: Doubt[] = isUnjudged ? [{ verdict: 'unverified', line }] : [];
  if (checks.length === 0) return doubts;
  const folder = new StoredFolder(path);
  return [...doubts, ...evidence.results.flatMap((result) => doubtsAboutResult(folder, result, checks))];
}

function doubtsAboutResult(folder: StoredFolder, result: Result, checks: Check[]): Doubt[] {
  const text = folder.text(result.history, evidenceLimits.historyBytes);
  const history = parseHistory(join(folder.path, result.history), text);
  return applyOwnChecks(checks, history).flatMap(({ id, verdict, detail }): Doubt[] => {
    const stated = result.checks.find((check) => check.id === id)?.verdict;
    // A check that the run did not have is only in the way if it objects.
    if (stated ? stated === verdict : verdict === 'passed' || verdict === 'not-applicable') return [];
    const line = `${labelOf(result)}: ${id} is ${verdict}${stated ? `, not ${stated}` : ''}. ${detail ?? ''}`.trim();
    return [{ verdict: verdict === 'unverified' ? verdict : 'failed', line }];
  });
}
