import { cpSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { printableLine } from '../../runtime/platform/terminal.ts';
import { overallVerdict } from '../checks/judge.ts';
import { UsageError } from '../cli/usage-error.ts';
import { gapLines, knownLines, tally } from '../reporters/summary.ts';
import { mergeExhibits, requireIntact } from './audit.ts';
import { combine } from './combine.ts';
import { findConflict } from './conflicts.ts';
import { describeDisputes } from './disputes.ts';
import { allowingKnown } from './known.ts';
import { partPath, placeOf, type StoredRun } from './run.ts';
import { type Evidence, maxParts } from './schema.ts';
import { EvidenceFolder } from './write.ts';

/** Joins evidence folders into a new one, which keeps each of them whole, with its signature. */
export function merge(paths: string[], out: string): Evidence['verdict'] {
  assertOutside(out, paths);
  const audits = paths.map((path) => requireIntact(path));
  const runs = audits.flatMap((found) => found.runs).sort(byPlace);
  if (runs.length > maxParts) throw new UsageError(`Nothing was merged: at most ${maxParts} runs can be.`);
  const conflict = findConflict(runs);
  if (conflict) throw new UsageError(`Nothing was merged: ${conflict}`);
  const evidence = combine(runs);
  const folder = new EvidenceFolder(out);
  for (const [index, run] of runs.entries())
    cpSync(run.path, join(out, partPath(index)), { recursive: true, dereference: true });
  folder.seal(evidence, mergeExhibits(runs));
  const conclusion = `${evidence.verdict.toUpperCase()}: ${tally(evidence.results)}, from ${runs.length} run(s)`;
  const disputes = audits.flatMap((found) => found.disputes);
  const lines = [...knownLines(evidence), ...gapLines(evidence), conclusion, ...describeDisputes(disputes)];
  console.log([...lines, `Evidence: ${out}`].map(printableLine).join('\n'));
  return overallVerdict([allowingKnown(evidence), ...disputes.map(({ verdict }) => verdict)]);
}

/** A file that is written into an evidence folder spoils it. */
export function assertOutside(out: string, folders: string[]): void {
  for (const folder of folders) {
    const path = relative(folder, out);
    if (path.split(sep)[0] !== '..' && !isAbsolute(path)) throw new UsageError(`--out must lie outside ${folder}.`);
  }
}

function byPlace({ evidence: a }: StoredRun, { evidence: b }: StoredRun): number {
  return placeOf(a).localeCompare(placeOf(b)) || (a.selection.shard?.index ?? 0) - (b.selection.shard?.index ?? 0);
}
