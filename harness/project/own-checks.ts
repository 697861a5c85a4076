import { applyCheck, type Breach, type Check } from '../checks/check.ts';
import type { Judgement } from '../checks/judge.ts';
import { type History, select } from '../history/entries.ts';
import { Redactor } from '../history/redactor.ts';
import type { Matrix } from '../scenario/matrix.ts';
import { loadFromMatrix, loadList } from './own-code.ts';

const shape = { what: 'check', nameKey: 'id', functions: ['applies', 'breaches'] };
const longestDetail = 2000;

export const ownChecksOf = (matrix: Matrix) => loadFromMatrix<Check>(matrix, 'ownChecks', shape);
export const loadOwnChecks = (file: string) => loadList<Check>(file, shape);

/** Each check gets a copy of the history, so that none can change what is judged and stored. */
export function applyOwnChecks(checks: Check[], history: History): Judgement['checks'] {
  if (select(history, 'skip').length > 0) return [];
  return checks.map((check) => {
    const { verdict, detail, seq } = applyCheck(distrusting(check), JSON.parse(JSON.stringify(history)));
    return { id: check.id, verdict, detail: detail && new Redactor().text(detail).slice(0, longestDetail), seq };
  });
}

/** No compiler may have seen the project's code. An answer of the wrong kind, such as a promise, must not pass. */
function distrusting(check: Check): Check {
  return {
    ...check,
    silence: (history) => check.silence?.(history),
    applies(history) {
      const applies = check.applies(history);
      if (typeof applies !== 'boolean') throw new Error('"applies" must return true or false.');
      return applies;
    },
    *breaches(history): Generator<Breach> {
      for (const { detail, seq } of check.breaches(history)) {
        if (typeof detail !== 'string' || !history.some((entry) => entry.seq === seq))
          throw new Error('a breach needs a "detail", and the "seq" of a line of the history.');
        yield { detail, seq };
      }
    },
  };
}
