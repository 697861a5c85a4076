import type { KeyObject } from 'node:crypto';
import {
  BadSignature,
  fingerprint,
  readPublicKey,
  signatureFile,
  verifyFolderSignature,
} from '../../runtime/platform/attestation.ts';
import { printableLine } from '../../runtime/platform/terminal.ts';
import type { Check } from '../checks/check.ts';
import { overallVerdict } from '../checks/judge.ts';
import { loadVerifiersChecks, recheck } from '../project/recheck.ts';
import {
  atMost,
  caveatsOf,
  describeManual,
  describeRevision,
  factsOf,
  gapLines,
  knownLines,
  nameOf,
  tally,
  troubled,
} from '../reporters/summary.ts';
import { loadMatrix, type Matrix } from '../scenario/matrix.ts';
import { type Audit, audit } from './audit.ts';
import { type Binding, findUnbound, identify } from './binding.ts';
import { findMixedSubjects } from './conflicts.ts';
import { findDifference } from './differences.ts';
import { describeDisputes } from './disputes.ts';
import { applyGate } from './gate.ts';
import { isPartial, type StoredRun } from './run.ts';
import type { Evidence } from './schema.ts';
import { claimOf, testResultOf } from './statement.ts';
import { isOfThisBuild } from './verifier.ts';

export interface VerifyOptions {
  revision?: string;
  artifact?: string;
  key?: string;
  require?: string[];
  checks?: string[];
}

/** One thing that was checked. The last line of the output is the `headline` of the first that is worst. */
interface Outcome {
  verdict: Evidence['verdict'];
  headline?: string;
  lines: string[];
}

const shown = 20;
const uncompared =
  'Its reports are not as this build draws them, and were not compared further. Read those of `seatrial report --out`.';

/** Checks evidence folders offline, and prints what it finds. Only evidence that is intact and passed gives `passed`. */
export function verify(paths: string[], options: VerifyOptions): Evidence['verdict'] {
  const key = options.key === undefined ? undefined : readPublicKey(options.key);
  const binding = {
    revision: options.revision,
    artifact: options.artifact === undefined ? undefined : identify(options.artifact),
  };
  const required = (options.require ?? []).map(loadMatrix);
  const checks = loadVerifiersChecks(options.checks ?? [], paths);
  const audits = paths.map((path) => audit(path));
  const runs = audits.flatMap((found) => (found.problems.length === 0 ? found.runs : []));
  const sections = [
    ...audits.map((found) => ({ title: found.folder.path, outcomes: examine(found, binding, checks, key) })),
    ...required.map((matrix) => ({ title: `Required: ${matrix.name}`, outcomes: [gate(matrix, runs, binding)] })),
  ];
  for (const { title, outcomes } of sections) {
    const lines = outcomes.flatMap((outcome) => outcome.lines.map((line) => `  ${line}`));
    console.log(`${[title, ...lines].map(printableLine).join('\n')}\n`);
  }
  const outcomes = sections.flatMap((section) => section.outcomes);
  const verdict = overallVerdict(outcomes.map((outcome) => outcome.verdict));
  // That something is not intact matters more than anything that an intact folder says.
  const worst = audits.some(({ problems }) => problems.length > 0)
    ? 'NOT INTACT: do not rely on its verdicts.'
    : outcomes.find((outcome) => outcome.verdict === verdict)?.headline;
  const isPart = required.length === 0 && audits.some(({ evidence }) => isPartial(evidence));
  console.log(worst ?? `INTACT and PASSED${isPart ? ', but not a whole run of the matrix' : ''}.`);
  return verdict;
}

function examine(found: Audit, binding: Binding, checks: Check[], key?: KeyObject): Outcome[] {
  if (found.problems.length > 0) return [describeDamage(found)];
  const { folder, evidence } = found;
  const intact = `Intact: ${folder.files.length} files checked, and ${evidence.results.length} results judged again from their histories.`;
  return [
    { verdict: 'passed', lines: found.hasOtherReports ? [intact, uncompared] : [intact] },
    checkSignature(found, key),
    checkBinding(found, binding),
    judgeDisputes(found),
    describeResults(evidence),
    recheck(found.runs, checks),
  ];
}

function describeDamage({ problems, evidence }: Audit): Outcome {
  const { subject } = evidence;
  const hint = `Another build of seatrial made it. If in doubt, verify with ${subject.version} at ${describeRevision(subject)}.`;
  const hints = isOfThisBuild(evidence) ? [] : [hint];
  return { verdict: 'failed', lines: ['Not intact:', ...atMost(shown, problems).map((line) => `  ${line}`), ...hints] };
}

function judgeDisputes({ disputes }: Audit): Outcome {
  if (disputes.length === 0) return { verdict: 'passed', lines: [] };
  const verdict = overallVerdict(disputes.map((dispute) => dispute.verdict));
  return { verdict, headline: "NOT PASSED by this build's checks.", lines: describeDisputes(disputes) };
}

function checkSignature(found: Audit, key?: KeyObject): Outcome {
  const { folder } = found;
  if (!key) {
    const state = folder.has(signatureFile) ? 'Signature not checked: give --key.' : 'Not signed.';
    const meaning = 'Only a signature catches a forgery that is consistent throughout.';
    return { verdict: 'passed', lines: [`${state} Digests show integrity, not who made it.`, meaning] };
  }
  try {
    const { subject, ...signed } = verifyFolderSignature(folder.path, folder.checksums, key);
    const difference = findDifference(claimOf({ ...signed, subject: subject.slice(1) }), claimOf(testResultOf(found)));
    if (difference) throw new BadSignature(`In the signed statement, ${difference}.`);
    return { verdict: 'passed', lines: [`Signed by the key ${fingerprint(key)}.`] };
  } catch (error) {
    if (!(error instanceof BadSignature)) throw error;
    return { verdict: 'failed', headline: 'NOT SIGNED by this key as it stands.', lines: [error.message] };
  }
}

function checkBinding({ evidence: { subject }, runs }: Audit, binding: Binding): Outcome {
  const lines = [`Subject: ${describeRevision(subject)}, artifact ${subject.artifact.sha256}`];
  const unbound = runs.map(({ evidence }) => findUnbound(evidence, binding)).find(Boolean);
  if (!unbound) return { verdict: 'passed', lines };
  const headline = 'INTACT, but NOT OF THIS revision or artifact.';
  return { verdict: 'failed', headline, lines: [...lines, `Wrong subject: ${unbound}.`] };
}

function describeResults(evidence: Evidence): Outcome {
  const { verdict, matrix, results, manual = [] } = evidence;
  const problems = troubled(results).map((result) => `${result.verdict}: ${nameOf(evidence, result)}: ${result.why}`);
  const lines = [
    `Matrix ${matrix}: ${tally(results)}`,
    ...factsOf(evidence).flatMap(([name, value]) =>
      ['Agents', 'Model', 'Machine'].includes(name) ? `${name}: ${value}` : [],
    ),
    ...caveatsOf(evidence),
    ...atMost(shown, problems),
    ...atMost(shown, knownLines(evidence)),
    ...manual.flatMap((check) => (check.attested ? `manual:${check.id}: ${describeManual(check)}` : [])),
    ...atMost(shown, gapLines(evidence)),
  ];
  return {
    verdict,
    headline: verdict === 'passed' ? undefined : `INTACT, but NOT PASSED: its verdict is ${verdict}.`,
    lines,
  };
}

function gate(matrix: Matrix, runs: StoredRun[], binding: Binding): Outcome {
  const headline = `INTACT, but NOT PASSED: it does not fill the matrix ${printableLine(matrix.name)}.`;
  // Cells from two commits or two builds would add up to a release that was never tried.
  const mixed = findMixedSubjects(runs);
  if (mixed) return { verdict: 'failed', headline, lines: [mixed] };
  const { cells, empty, passedOver } = applyGate(matrix, runs, binding);
  if (cells > 0 && empty.length === 0) {
    const isBound = binding.revision ?? binding.artifact;
    const unbound = isBound
      ? []
      : ['That holds for the subject above. To require yours, give --revision or --artifact.'];
    return { verdict: 'passed', lines: [`All ${cells} cells are filled.`, ...unbound] };
  }
  const lines = [
    `${cells - empty.length} of ${cells} cells are filled.`,
    ...passedOver.map((line) => `Does not count: ${line}.`),
    ...atMost(
      shown,
      empty.map((line) => `Empty: ${line}`),
    ),
  ];
  return { verdict: 'unverified', headline, lines };
}
