import { closest, distance } from 'fastest-levenshtein';
import { DockError } from './errors.ts';

export interface SchemaError {
  keyword: string;
  instancePath: string;
  params: Record<string, unknown>;
  message?: string;
  data?: unknown;
  parentSchema?: { properties?: object; expected?: string };
}

export interface Validator<T> {
  (value: unknown): value is T;
  errors?: SchemaError[] | null;
}

export type Validated<V> = V extends Validator<infer T> ? T : never;

export interface Problem {
  /** Where in the document. */
  path: string[];
  message: string;
}

const longestList = 50;
const typeNames: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys and values',
};

export function check<T>(validate: Validator<T>, value: unknown, what: string): T {
  if (validate(value)) return value;
  throw new DockError('invalid_input', `${what}: ${explain(validate).message}`);
}

/** Says why the last validation failed. It repeats no free-form value, since that could be a token. */
export function explain({ errors }: Validator<unknown>): Problem {
  // Of the branches of a union, the one that got furthest is most likely the one that was meant.
  const reach = (error: SchemaError) =>
    error.instancePath.split('/').length * 2 + (['additionalProperties', 'required'].includes(error.keyword) ? 1 : 0);
  const error = (errors ?? []).reduce((best, next) => (reach(next) > reach(best) ? next : best));
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
  const known = Object.keys(error.parentSchema?.properties ?? {});
  const stray = findStrayKey(error, known);
  if (stray !== undefined) {
    return { path: [...path, stray], message: `unknown key ${quote(stray)}. ${suggest(stray, known)}` };
  }
  return { path, message: `${path.length > 0 ? `"${path.join('.')}"` : 'the top level'} ${describe(error)}` };
}

/** Names the nearest of `known`, or lists them when none is near. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return 'None is defined here.';
  const typed = word.slice(0, 80).toLowerCase();
  const lower = known.map((name) => name.toLowerCase());
  const nearest = closest(typed, lower);
  if (distance(typed, nearest) <= Math.max(2, typed.length / 3))
    return `Did you mean "${known[lower.indexOf(nearest)]}"?`;
  if (known.length <= longestList) return `Expected one of: ${known.join(', ')}.`;
  const byDistance = known.toSorted((one, other) => distance(typed, one) - distance(typed, other));
  return `The nearest of ${known.length} are: ${byDistance.slice(0, 5).join(', ')}.`;
}

/** A required key that is missing has often just been misspelt, so the misspelling is the better thing to report. */
function findStrayKey(error: SchemaError, known: string[]): string | undefined {
  if (error.keyword === 'additionalProperties') return String(error.params.additionalProperty);
  if (error.keyword !== 'required') return undefined;
  const missing = String(error.params.missingProperty).toLowerCase();
  return Object.keys(Object(error.data)).find(
    (key) => !known.includes(key) && distance(key.slice(0, 80).toLowerCase(), missing) <= 2,
  );
}

function describe({ keyword, instancePath, params, data, message, parentSchema }: SchemaError): string {
  if (keyword === 'required') {
    const known = parentSchema?.properties ?? {};
    const foreign = instancePath === '' && Object.keys(Object(data)).find((key) => !Object.hasOwn(known, key));
    const doubt = foreign ? `, and cannot have ${quote(foreign)}. Is it of the right kind?` : '';
    return `needs the key "${params.missingProperty}"${doubt}`;
  }
  if (keyword === 'const') return `must be ${JSON.stringify(params.allowedValue)}`;
  if (keyword === 'enum') {
    const allowed = (params.allowedValues as unknown[]).map(String);
    return `cannot be ${quote(String(data))}. ${suggest(String(data), allowed)}`;
  }
  if (parentSchema?.expected) return `must be ${parentSchema.expected}`;
  if ((keyword === 'minLength' || keyword === 'minItems') && params.limit === 1) return 'must not be empty';
  if (keyword === 'type') {
    const types = [params.type].flat().map(String);
    return `must be ${types.map((type) => typeNames[type] ?? type).join(' or ')}${adviseOnQuotes(types, data)}`;
  }
  return message ?? 'is not valid';
}

function adviseOnQuotes(types: string[], data: unknown): string {
  if (types.includes('string')) return ['number', 'boolean'].includes(typeof data) ? '. Put it in quotes.' : '';
  const isScalar = types.some((type) => ['integer', 'number', 'boolean'].includes(type));
  return isScalar && typeof data === 'string' && /^(\d+|true|false)$/.test(data) ? ', without quotes' : '';
}

function quote(text: string): string {
  return JSON.stringify(text.slice(0, 80));
}
