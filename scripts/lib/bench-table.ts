import { availableParallelism, cpus, loadavg } from 'node:os';
import { markdownTable } from './markers.ts';
import { quantile } from './sampling.ts';

/** What each file in scripts/bench/ exports by default. It gets an empty folder, and ends whatever it starts. */
export type Section = (folder: string) => Promise<Row[]>;

export interface Row {
  work: string;
  ours: number[];
  /** The peer or the floor. */
  beside: string;
  theirs: number[];
  /** Without one, the ratio is only shown. */
  target?: { timesFaster: number } | { atMost: number };
  /** The default is `ms`. */
  unit?: string;
}

export function tabulate(rows: Row[]): string {
  return markdownTable(
    ['Work', 'Median (quartiles)', 'Beside', 'Median (quartiles)', 'Ratio', 'Target', 'Met'],
    rows.map((row) => [
      row.work,
      summarize(row.ours, row.unit),
      row.beside,
      summarize(row.theirs, row.unit),
      ...judge(row),
    ]),
  );
}

export function describeMachine(): string {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform}-${process.arch}`;
  const date = new Date().toISOString().slice(0, 10);
  return `Measured on ${date}: ${machine}, Node ${process.versions.node}, load average ${loadavg()[1]?.toFixed(1)}.`;
}

function summarize(samples: number[], unit = 'ms'): string {
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => round(quantile(samples, share)));
  return samples.length > 1 ? `${median} ${unit} (${low}–${high})` : `${median} ${unit}`;
}

function judge({ ours, theirs, target }: Row): string[] {
  const ratio = quantile(ours, 0.5) / quantile(theirs, 0.5);
  if (!target) return [`${round(ratio)}×`, '', ''];
  if ('atMost' in target)
    return [`${round(ratio)}×`, `at most ${target.atMost}×`, ratio <= target.atMost ? 'yes' : 'no'];
  return [
    `${round(1 / ratio)}× faster`,
    `${target.timesFaster}× faster`,
    1 / ratio >= target.timesFaster ? 'yes' : 'no',
  ];
}

function round(value: number): string {
  return value.toLocaleString('en', value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}
