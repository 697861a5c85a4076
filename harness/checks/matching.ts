import { sha256 } from '../../runtime/protocol/digest.ts';
import { printedJson } from '../history/redactor.ts';
import { variablePattern } from '../scenario/variables.ts';

type Operator = (operand: unknown, actual: unknown) => boolean;

const matches: Operator = (expected, actual) => findMismatches(expected, actual).length === 0;

const contains: Operator = (part, actual) => {
  if (typeof actual !== 'string') return Array.isArray(actual) && actual.some((item) => matches(part, item));
  return typeof part === 'object' ? matches(part, actual) : actual.includes(String(part));
};

/** What is missing, or was not kept, is not shown to lack anything. A variable with no value is never found. */
const canSearch: Operator = (parts, actual) =>
  (Array.isArray(actual) || (typeof actual === 'string' && actual !== printedJson)) &&
  JSON.stringify(parts).search(variablePattern) < 0;

const each = (operand: unknown) => (Array.isArray(operand) ? operand : [operand]);

const table: Record<string, Operator> = {
  $has: (parts, actual) => each(parts).every((part) => contains(part, actual)),
  $lacks: (parts, actual) => canSearch(parts, actual) && !each(parts).some((part) => contains(part, actual)),
  $oneOf: (options, actual) => each(options).some((option) => matches(option, actual)),
  $atLeast: (least, actual) => typeof actual === 'number' && actual >= Number(least),
};

export const operators = Object.keys(table);

export interface Mismatch {
  path: (string | number)[];
  expected: unknown;
  actual: unknown;
}

/** A map matches if the keys that it names do; a list must have the same length; anything else must be equal. */
export function findMismatches(expected: unknown, actual: unknown, path: Mismatch['path'] = []): Mismatch[] {
  const unless = (isRight: boolean) => (isRight ? [] : [{ path, expected, actual }]);
  if (typeof expected !== 'object' || expected === null) {
    return unless(expected === actual || (typeof expected === 'string' && Object(actual).sha256 === sha256(expected)));
  }
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return unless(false);
    return expected.flatMap((item, index) => findMismatches(item, actual[index], [...path, index]));
  }
  const entries = Object.entries(expected);
  if (entries.some(([key]) => key.startsWith('$')))
    return unless(entries.every(([key, operand]) => table[key]?.(operand, actual)));
  if (typeof actual !== 'object' || actual === null) return unless(false);
  return entries.flatMap(([key, value]) =>
    findMismatches(value, Object.hasOwn(actual, key) ? Object(actual)[key] : undefined, [...path, key]),
  );
}
