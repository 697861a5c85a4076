import { join } from 'node:path';
import { checksumsFile, signatureFile } from '../../runtime/platform/attestation.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { faultsIn } from '../accept/sweep.ts';
import { repeats } from '../checks/check.ts';
import { formatFault } from '../faults/points.ts';
import { type Exhibits, exhibitOf } from '../reporters/exhibit.ts';
import { renderReports, reportFiles } from '../reporters/reports.ts';
import { parseMatrix } from '../scenario/matrix.ts';
import { parseScenario } from '../scenario/scenario.ts';
import { maxYamlBytes } from '../scenario/yaml-file.ts';
import { combine } from './combine.ts';
import { conclude } from './conclude.ts';
import { findConflict } from './conflicts.ts';
import { findCoverageProblems } from './coverage.ts';
import { findDifference } from './differences.ts';
import type { Dispute } from './disputes.ts';
import { parseHistory, readEvidence } from './read.ts';
import { rejudge } from './rejudge.ts';
import { labelOf, partPath, type StoredRun } from './run.ts';
import type { Evidence, Result } from './schema.ts';
import { evidenceLimits, matrixPath, StoredFolder, scenarioPath } from './stored-folder.ts';
import { eachWithinTime, withinTime } from './time-limit.ts';
import { isOfThisBuild } from './verifier.ts';

export interface Audit {
  folder: StoredFolder;
  evidence: Evidence;
  /** Empty exactly when the evidence is intact. Otherwise nothing else here can be relied on. */
  problems: string[];
  /** Intact evidence has passed only if this is empty. */
  disputes: Dispute[];
  /** Its reports are not what this build draws, which is no damage if another drew them. */
  hasOtherReports?: boolean;
  runs: (StoredRun & { exhibits: Exhibits })[];
  exhibits: Exhibits;
}

type Findings = Pick<Audit, 'problems' | 'disputes' | 'hasOtherReports' | 'runs' | 'exhibits'>;

const ownFiles = ['evidence.json', checksumsFile, signatureFile, ...reportFiles];

/** Checks that a folder is whole, and that all that it states follows from its histories. Unreadable files throw. */
export function audit(path: string, { spareReports = false, isPart = false } = {}): Audit {
  const folder = new StoredFolder(path);
  const evidence = readEvidence(folder);
  if (isPart && evidence.parts) throw folder.refusal('a part of merged evidence cannot have parts itself.');
  const damage = folder.findDamage(spareReports ? reportFiles : []);
  if (damage.length > 0) return { folder, evidence, ...only(damage) };
  const findings = evidence.parts ? auditParts(folder, evidence) : auditRun(folder, evidence);
  if (findings.problems.length > 0 || spareReports) return { folder, evidence, ...findings };
  // People read the reports, so these must not say anything else than the results do.
  const problems = Object.entries(renderReports(evidence, findings.exhibits))
    .filter(([name, text]) => !folder.has(name) || sha256(folder.text(name)) !== sha256(text))
    .map(([name]) => `${name} is not the report of this evidence.`);
  if (problems.length === 0 || isOfThisBuild(evidence)) return { folder, evidence, ...findings, problems };
  return { folder, evidence, ...findings, hasOtherReports: true };
}

/** The audit of a folder that a command is about to build on. */
export function requireIntact(path: string, options?: { spareReports: boolean }): Audit {
  const found = audit(path, options);
  const [problem] = found.problems;
  if (problem) throw found.folder.refusal(`it is not intact. ${problem} See \`seatrial verify\`.`);
  return found;
}

/** The same, for a command that repeats its verdicts in someone's name. */
export function requireUndisputed(path: string, options?: { spareReports: boolean }): Audit {
  const found = requireIntact(path, options);
  const [dispute] = found.disputes;
  if (dispute) throw found.folder.refusal(`this build judges it otherwise. ${dispute.line} See \`seatrial verify\`.`);
  return found;
}

/** The exhibits of runs, under the paths that their histories have once they are merged. */
export function mergeExhibits(runs: Audit['runs']): Exhibits {
  return new Map(
    runs.flatMap((run, index) => [...run.exhibits].map(([path, exhibit]) => [`${partPath(index)}/${path}`, exhibit])),
  );
}

function auditRun(folder: StoredFolder, evidence: Evidence): Findings {
  const named = [
    matrixPath(evidence.matrix),
    ...[...evidence.selection.scenarios, ...evidence.results.map(({ scenario }) => scenario)].map(scenarioPath),
    ...evidence.results.map(({ history }) => history),
  ];
  const missing = [...new Set(named)].filter((file) => !folder.has(file));
  if (missing.length > 0) return only(missing.map((file) => `${file} is missing.`));

  const shared = repeats(evidence.results, ({ history }) => history);
  if (shared.length > 0) return only(shared.map(({ history }) => `${history} is the history of several results.`));

  const run = loadRun(folder, evidence);
  const difference = findMisconclusion(evidence, conclude(evidence, run.matrix.data));
  const rejudged = rejudgeAll(folder, run);
  const known = new Set([...named, ...ownFiles]);
  const problems = [
    ...rejudged.problems,
    ...withinTime(
      () => run.matrix.file,
      () => findCoverageProblems(run),
    ),
    ...(difference ? [`In evidence.json, ${difference}.`] : []),
    ...findStrays(folder, (file) => known.has(file)),
  ];
  return { problems, disputes: rejudged.disputes, runs: [run], exhibits: run.exhibits };
}

function loadRun(folder: StoredFolder, evidence: Evidence): Audit['runs'][number] {
  const source = (file: string) => [join(folder.path, file), folder.text(file, maxYamlBytes)] as const;
  const ids = new Set([...evidence.selection.scenarios, ...evidence.results.map(({ scenario }) => scenario)]);
  return {
    path: folder.path,
    evidence,
    isOfThisBuild: isOfThisBuild(evidence),
    matrix: parseMatrix(evidence.matrix, ...source(matrixPath(evidence.matrix))),
    scenarios: new Map([...ids].map((id) => [id, parseScenario(id, ...source(scenarioPath(id)))])),
    faults: new Map(),
    exhibits: new Map(),
  };
}

/** Takes one history at a time, and keeps in `run` only what the later checks need of it. */
function rejudgeAll(folder: StoredFolder, run: Audit['runs'][number]): Pick<Audit, 'problems' | 'disputes'> {
  const seen = new Set<string>();
  const problems: string[] = [];
  const disputes: Dispute[] = [];
  const fileOf = ({ history }: Result) => join(folder.path, history);
  eachWithinTime(run.evidence.results, fileOf, (result) => {
    const scenario = run.scenarios.get(result.scenario);
    if (!scenario) throw new Error(`${result.scenario} was not loaded.`);
    const text = folder.text(result.history, evidenceLimits.historyBytes);
    const history = parseHistory(fileOf(result), text);
    run.exhibits.set(result.history, exhibitOf(scenario.data.title, result, history));
    if (run.evidence.selection.sweep && !result.fault && result.verdict === 'passed')
      run.faults.set(result, faultsIn(history).map(formatFault));

    const digest = sha256(text);
    const isCopy = history.length > 1 && seen.has(digest);
    seen.add(digest);
    const found = rejudge(run, scenario, result, history);
    const problem = found.problem ?? (isCopy && "its history is another result's");
    disputes.push(...(found.disputes ?? []));
    if (problem) problems.push(`${labelOf(result)}: ${problem}.`);
  });
  return { problems, disputes };
}

function auditParts(folder: StoredFolder, evidence: Evidence): Findings {
  const paths = (evidence.parts ?? []).map((_part, index) => partPath(index));
  const absent = paths.filter((path) => !folder.has(`${path}/evidence.json`));
  if (absent.length > 0) return only(absent.map((path) => `${path} is missing.`));
  const parts = paths.map((path) => audit(join(folder.path, path), { isPart: true }));
  const broken = parts.flatMap((part, index) => part.problems.map((problem) => `${paths[index]}: ${problem}`));
  if (broken.length > 0) return only(broken);

  const runs = parts.flatMap((part) => part.runs);
  const conflict = findConflict(runs);
  if (conflict) return only([conflict]);
  const difference = findMisconclusion(evidence, combine(runs));
  const problems = [
    ...(difference ? [`In evidence.json, ${difference} from the parts.`] : []),
    ...findStrays(folder, (file) => ownFiles.includes(file) || paths.includes(file.split('/', 2).join('/'))),
  ];
  const disputes = parts.flatMap((part) => part.disputes);
  const hasOtherReports = parts.some((part) => part.hasOtherReports);
  return { problems, disputes, hasOtherReports, runs, exhibits: mergeExhibits(runs) };
}

/** Another build may put the reason for a gap in other words. */
function findMisconclusion(stated: Evidence, found: Evidence): string | undefined {
  if (isOfThisBuild(stated)) return findDifference(stated, found);
  const [a, b] = [stated, found].map((one) => ({
    ...one,
    notCovered: one.notCovered.map(({ why: _, ...gap }) => gap),
  }));
  return findDifference(a, b);
}

function findStrays(folder: StoredFolder, belongs: (file: string) => boolean): string[] {
  return folder.files.filter((file) => !belongs(file)).map((file) => `${file} is extra: nothing refers to it.`);
}

function only(problems: string[]): Findings {
  return { problems, disputes: [], runs: [], exhibits: new Map() };
}
