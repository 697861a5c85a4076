import { resolve } from 'node:path';
import { printable } from '../../runtime/platform/terminal.ts';
import { DockError } from '../../runtime/protocol/errors.ts';
import { UsageError } from '../cli/usage-error.ts';
import { findFiles, loadMatrix, scenarioFilesOf } from '../scenario/matrix.ts';
import { loadScenario } from '../scenario/scenario.ts';
import { ownChecksOf } from './own-checks.ts';
import { assertOwnStepsFit, ownStepsOf } from './own-steps.ts';

/** Checks the project's matrices and scenarios as `accept` would, starts nothing, and goes on after a mistake. */
export function lint(): void {
  const [matrices, scenarios] = [findFiles('matrices'), findFiles('scenarios')];
  if (matrices.size + scenarios.size === 0)
    throw new UsageError('There is nothing in matrices/ or scenarios/ here. Begin with: npx seatrial init');
  const mistakes = new Set<string>();
  const attempt = (work: () => unknown) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof UsageError || error instanceof DockError)) throw error;
      mistakes.add(error.message);
    }
  };
  const taken = new Set<string>();
  for (const path of matrices.values()) {
    attempt(() => {
      const matrix = loadMatrix(path);
      attempt(() => ownStepsOf(matrix));
      attempt(() => ownChecksOf(matrix));
      for (const [id, file] of scenarioFilesOf(matrix)) {
        taken.add(resolve(file));
        attempt(() => assertOwnStepsFit(loadScenario(id, file), matrix));
      }
    });
  }
  const strays = [...scenarios].filter(([, file]) => !taken.has(resolve(file)));
  for (const [id, file] of strays) attempt(() => loadScenario(id, file));

  for (const mistake of mistakes) console.error(printable(`${mistake}\n`));
  const checked = `${count(matrices.size, 'matrix', 'matrices')} and ${count(scenarios.size, 'scenario')}`;
  if (mistakes.size > 0) throw new UsageError(`${count(mistakes.size, 'mistake')} in ${checked}.`);
  for (const [, file] of strays) console.log(printable(`No matrix here takes in ${file}.`));
  console.log(`No mistakes in ${checked}.`);
}

function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}
