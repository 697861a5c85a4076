import { styleText } from 'node:util';
import { shellQuote } from '../../runtime/platform/executables.ts';
import { printable, printableLine } from '../../runtime/platform/terminal.ts';
import type { AcceptOptions } from '../accept/options.ts';
import type { Verdict } from '../checks/check.ts';
import { allowingKnown, knownOf } from '../evidence/known.ts';
import type { Evidence } from '../evidence/schema.ts';
import { describeUsage } from '../live/usage.ts';
import type { Matrix } from '../scenario/matrix.ts';
import { explainFailure } from './failure.ts';
import type { Finished, Reporter } from './reporter.ts';
import { gapLines, knownLines, seconds } from './summary.ts';

const colours = { passed: 'green', failed: 'red', unverified: 'yellow', 'not-applicable': 'gray' } as const;

/** A line for each result as it comes, and at a terminal one more that shows what is running. */
export class TerminalReporter implements Reporter {
  readonly #matrix: Matrix;
  readonly #options: AcceptOptions;
  readonly #running = new Map<string, string>();
  readonly #problems: Finished[] = [];
  #planned = 0;
  #finished = 0;

  constructor(matrix: Matrix, options: AcceptOptions) {
    this.#matrix = matrix;
    this.#options = options;
    this.#print(
      `Matrix ${printableLine(matrix.name)}${matrix.data.title ? `: ${printableLine(matrix.data.title)}` : ''}\n`,
    );
  }

  planned(): void {
    this.#planned++;
  }

  progressed(label: string, step: string): void {
    this.#running.set(label, step);
    this.#print();
  }

  finished(trial: Finished): void {
    const { label, result, history, expectedToFail } = trial;
    this.#running.delete(label);
    this.#finished++;
    const wasRun = history.length > 1;
    const isNews = result.verdict === 'failed' || result.verdict === 'unverified';
    // One cause, such as a missing agent, can stop every trial, and is worth telling only once.
    const isTold =
      (!wasRun || result.why === 'The run was interrupted.') &&
      this.#problems.some((other) => other.result.why === result.why);
    const isKnown = knownOf(this.#matrix.data, result)?.outcome === 'as-listed';
    if (isNews && !isTold && !expectedToFail && !isKnown) this.#problems.push(trial);
    const detail = wasRun ? `${seconds(result.durationMs)} s` : isNews ? 'not run' : `${result.why}`;
    const broken = result.checks.flatMap(({ id, verdict }) => (verdict === 'failed' ? id : [])).join(', ');
    if (expectedToFail)
      this.#print(
        `${'mutant'.padEnd(14)} ${printableLine(label)}  (${broken ? `breaks ${broken}` : `${result.verdict}, with no promise broken`})`,
      );
    else
      this.#print(
        `${paint(result.verdict, result.verdict.padEnd(14))} ${printableLine(`${label}  (${detail}${isKnown ? ', known' : ''})`)}`,
      );
  }

  ended(evidence: Evidence, folder: string): void {
    const { verdict, results, mutants, subject, environment, durationMs } = evidence;
    const allowed = allowingKnown(evidence);
    this.#running.clear();
    for (const trial of this.#problems) {
      const wasRun = trial.history.length > 1;
      const heading = wasRun ? `${trial.label}: ${trial.scenario.data.title}` : 'Not run';
      const lines = [
        ...explainFailure(trial),
        ...(trial.withheld ? [`Not in the evidence: ${trial.withheld}`] : []),
        ...(trial.kept ? [`Logs: ${trial.kept}`, `Replay: ${this.#replay(trial)}`] : []),
      ];
      // Every line is indented, so that none of an agent's can pass for one of the summary.
      const body = printable(lines.join('\n')).replace(/^/gm, '  ');
      this.#print(`\n${paint(trial.result.verdict, printableLine(heading))}\n${body}`);
    }
    const outcomes =
      mutants?.map(({ caught }) => (caught ? 'mutants caught' : 'not caught')) ??
      results.map((result) => result.verdict);
    const counts = [...Map.groupBy(outcomes, (outcome) => outcome)].map(([name, { length }]) => `${length} ${name}`);
    const revision = `${subject.revision?.slice(0, 12) ?? 'no revision'}${subject.dirty ? ' (dirty)' : ''}`;
    this.#print(
      [
        '',
        ...(mutants ?? []).flatMap(({ id, promise, caught }) => (caught ? [] : `Not caught by ${promise}: ${id}`)),
        ...knownLines(evidence),
        ...gapLines(evidence),
        `${paint(verdict, verdict.toUpperCase())}: ${counts.join(', ') || 'nothing ran'} in ${seconds(durationMs)} s`,
        ...(allowed === verdict ? [] : [`Allowing for the known failures: ${paint(allowed, allowed)}`]),
        ...(evidence.usage ? [`Spent: ${describeUsage(evidence.usage)}`] : []),
        `Subject: ${revision}, artifact ${subject.artifact.sha256.slice(0, 12)}, network ${environment.network}`,
        `Evidence: ${printableLine(folder)}`,
      ].join('\n'),
    );
  }

  #replay({ scenario, result }: Finished): string {
    const { matrix = this.#matrix.name, model, seed, agentPath, agentCommand, dock } = this.#options;
    const flags = {
      matrix,
      model,
      'agent-path': agentPath,
      'agent-command': agentCommand,
      dock,
      fault: result.fault,
      seed: seed + (result.repeat ?? 1) - 1,
    };
    const given = Object.entries(flags).flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, String(value)],
    );
    return ['seatrial', 'accept', scenario.file, ...given].map(shellQuote).join(' ');
  }

  #print(text?: string): void {
    const { stdout } = process;
    const lines = text === undefined ? '' : `${text}\n`;
    if (!stdout.isTTY) {
      if (lines) stdout.write(lines);
      return;
    }
    const running = [...this.#running].map(([label, step]) => `${label}: ${step}`).join(' | ');
    const status =
      running && printableLine(`[${this.#finished}/${this.#planned}] ${running}`).slice(0, (stdout.columns || 80) - 1);
    stdout.write(`\r\x1b[K${lines}${styleText('dim', status)}`);
  }
}

function paint(verdict: Verdict, text: string): string {
  return styleText(colours[verdict], text);
}
