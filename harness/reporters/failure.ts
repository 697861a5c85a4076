import type { Entry, History } from '../history/entries.ts';
import { excerpt } from '../scenario/yaml-file.ts';
import type { Finished } from './reporter.ts';

const linesBefore = 8;
const linesAfter = 2;
const lineWidth = 170;

/** Says what went wrong in a trial: where it is written, what was expected, what happened, and the history around it. */
export function explainFailure({ scenario, result, history }: Finished): string[] {
  const checks = result.checks.filter(({ verdict }) => verdict === 'failed');
  const expectations = result.expectations.filter(
    ({ verdict, seq }) => verdict === 'failed' || (verdict === 'unverified' && seq),
  );
  const lines = [
    ...checks.map(({ id, detail }) => `The promise ${id} is broken. ${detail}`),
    ...expectations.flatMap(({ what, line, column, expected, actual }) => [
      `${scenario.file}:${line}:${column}: ${what}`,
      ...excerpt(scenario.text, { line, column }).split('\n'),
      `  expected: ${show(expected)}`,
      `  actual:   ${show(actual)}`,
    ]),
  ];
  if (lines.length === 0) lines.push(`${result.why}`);
  const [first] = [...checks, ...expectations];
  const counted = first && !first.seq && 'what' in first ? countedBy(first.what, history) : [];
  const seq =
    first?.seq ?? counted.at(-1)?.seq ?? history.find(({ type }) => ['stuck', 'broke', 'teardown'].includes(type))?.seq;
  if (seq === undefined) return lines;
  const around = history.slice(Math.max(0, seq - 1 - linesBefore), seq + linesAfter);
  return [
    ...lines,
    `History (${result.history}):`,
    ...around.map((entry) => `${entry.seq === seq ? '>' : ' '} ${describeEntry(entry)}`),
  ];
}

function describeEntry({ seq, ms, by, type, pid: _pid, ...rest }: Entry): string {
  const fields = Object.entries(rest).map(
    ([key, value]) => `${key}=${JSON.stringify(value).replace(/\b([0-9a-f]{8})[0-9a-f-]{28,}/g, '$1…')}`,
  );
  return `${String(seq).padStart(4)} ${`${ms} ms`.padStart(9)}  ${by.padEnd(6)} ${type} ${fields.join(' ')}`.slice(
    0,
    lineWidth,
  );
}

function countedBy(counter: string, history: History): Entry[] {
  const [source, name] = counter.split('.');
  return history.filter((entry) =>
    entry.type === 'request'
      ? entry.by === source && entry.method === name
      : entry.type === source && Object(entry).name === name,
  );
}

function show(value: unknown): string {
  return value === undefined ? '(nothing)' : JSON.stringify(value).slice(0, 1000);
}
