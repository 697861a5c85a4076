import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { DockError } from '../protocol/errors.ts';
import { explain, type Validator } from '../protocol/explain.ts';
import { limits } from '../protocol/limits.ts';
import { assertPrivate, writePrivateFile } from './private-files.ts';
import { readTextFile } from './text-file.ts';

/** Reads a private JSON file as people write it (comments, trailing commas). A mistake is named with its line. */
export function readJsonFile<T>(path: string, validate: Validator<T>, { mustBePrivate = true } = {}): T {
  const text = readTextFile(path, limits.configBytes);
  const refuse = (offset: number, cause: string) =>
    new DockError('invalid_input', `${path}:${text.slice(0, offset).split('\n').length}: ${cause}`);

  if (text.trim() === '') throw refuse(0, 'the file is empty.');
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    throw refuse(0, 'nested too deeply.');
  }
  const [first] = errors;
  if (first || !tree) {
    throw refuse(first?.offset ?? 0, `not valid JSON: ${describeSyntaxError(text, first)}`);
  }
  const repeated = findRepeatedKey(tree);
  if (repeated) throw refuse(repeated.offset, `the key ${JSON.stringify(repeated.value)} appears twice.`);

  const value: unknown = structuredClone(getNodeValue(tree));
  const { format } = Object(value);
  if (typeof format === 'number' && format > 1) throw refuse(0, `format ${format} needs a newer release of seatrial.`);
  if (!validate(value)) {
    const { path: keys, message } = explain(validate);
    const location = keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    throw refuse(findNodeAtLocation(tree, location)?.offset ?? 0, message);
  }
  if (mustBePrivate) assertPrivate(path);
  return value;
}

export function writeJsonFile(path: string, value: unknown, options?: { replace: boolean }): void {
  writePrivateFile(path, `${JSON.stringify(value, null, 2)}\n`, options);
}

function describeSyntaxError(text: string, fault?: ParseError): string {
  if (!fault) return 'value expected.';
  const name = printParseErrorCode(fault.error);
  if (name === 'InvalidEscapeCharacter' || name === 'InvalidUnicode')
    return 'a backslash must be written twice, as in "C:\\\\Users".';
  if (text.startsWith('\u00a0', fault.offset)) return 'this line has a no-break space. Type a plain one.';
  return `${name.replace(/\B[A-Z]/g, ' $&').toLowerCase()}.`;
}

function findRepeatedKey(tree: Node): Node | undefined {
  const nodes = [tree];
  for (const { type, children = [] } of nodes) {
    const seen = new Set<unknown>();
    for (const child of children) {
      nodes.push(child);
      const key = type === 'object' ? child.children?.[0] : undefined;
      if (key && seen.has(key.value)) return key;
      seen.add(key?.value);
    }
  }
  return undefined;
}
