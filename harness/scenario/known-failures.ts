import { suggest } from '../../runtime/protocol/explain.ts';
import { checks } from '../checks/checks.ts';
import type { MatrixData } from './matrix-schema.ts';
import { mistake, type Path, type YamlFile } from './yaml-file.ts';

/** Refuses a known failure that could never apply, since nothing else would show that it is out of date. */
export function checkKnownFailures(matrix: YamlFile<MatrixData>, ids: string[]): void {
  const promises = checks.map(({ id }) => id);
  for (const [agent, { knownFailures = [] }] of matrix.data.agents.entries()) {
    for (const [index, { scenario, why, breaks = [] }] of knownFailures.entries()) {
      const refuse = (path: Path, cause: string) =>
        mistake(matrix, matrix.positionOf(['agents', agent, 'knownFailures', index, ...path]), cause);
      if (!ids.includes(scenario))
        throw refuse(['scenario'], `the matrix has no scenario "${scenario}". ${suggest(scenario, ids)}`);
      if (knownFailures.findIndex((known) => known.scenario === scenario) < index)
        throw refuse(['scenario'], `"${scenario}" is listed twice.`);
      if (why.trim() === '') throw refuse(['why'], 'a known failure needs its reason.');
      const stray = breaks.find((id) => !promises.includes(id));
      if (stray !== undefined) throw refuse(['breaks'], `there is no promise "${stray}". ${suggest(stray, promises)}`);
    }
  }
}
