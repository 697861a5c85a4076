import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { applyCheck } from '../checks/check.ts';
import { checks } from '../checks/checks.ts';
import type { Evidence, Result } from '../evidence/schema.ts';
import { mutants } from '../faults/mutants.ts';
import { mutate } from '../faults/mutation.ts';
import type { History } from '../history/entries.ts';
import type { Campaign } from './campaign.ts';
import type { Cell } from './cell.ts';

/** Runs each cell as it is, and then against each mutant that names its scenario. */
export async function playMutants(
  campaign: Campaign,
  cells: Cell[],
): Promise<Required<Pick<Evidence, 'results' | 'mutants'>>> {
  const folder = join(campaign.workFolder, 'mutants');
  try {
    // All are made first, so that one that no longer applies stops the run before it has begun.
    const planted = cells.flatMap((cell) =>
      mutants
        .filter(({ scenario }) => scenario === cell.scenario.id)
        .map((mutant) => ({
          cell,
          ...mutant,
          artifact: mutate(campaign.parts.artifact, join(folder, mutant.id), mutant),
        })),
    );
    const controls = cells.map((cell) => campaign.play(cell));
    const trials = planted.map(({ cell, id, promise, artifact }) => {
      const enough = (history: History) =>
        checks.some((check) => check.id === promise && applyCheck(check, history).verdict === 'failed');
      return campaign.play(cell, { name: id, artifact, enough });
    });
    const results = (await Promise.all([...controls, ...trials])).map(({ result }) => result);
    return {
      results,
      mutants: planted.map(({ id, promise }) => ({ id, promise, caught: isCaught(results, id, promise) })),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Only the promise that it was meant to break counts. */
export function isCaught(results: Result[], id: string, promise: string): boolean {
  const found = results.find(({ mutant }) => mutant === id)?.checks ?? [];
  return found.some((check) => check.id === promise && check.verdict === 'failed');
}

/** A catch means something only if the same scenario passes without the mutant. */
export function mutantsVerdict({
  results,
  mutants: planted = [],
}: Pick<Evidence, 'results' | 'mutants'>): Evidence['verdict'] {
  const controls: Result[] = results.filter(({ mutant }) => !mutant);
  if (controls.some(({ verdict }) => verdict === 'failed')) return 'failed';
  if (planted.length === 0 || controls.some(({ verdict }) => verdict !== 'passed')) return 'unverified';
  return planted.every(({ caught }) => caught) ? 'passed' : 'failed';
}
