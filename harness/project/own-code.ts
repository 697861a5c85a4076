import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { hasCode, messageOf } from '../../runtime/protocol/errors.ts';
import { UsageError } from '../cli/usage-error.ts';
import type { Matrix } from '../scenario/matrix.ts';
import { ownNamePattern } from '../scenario/own-names.ts';
import { mistake } from '../scenario/yaml-file.ts';

/** What one of a project's files must export. */
export interface Shape {
  what: string;
  nameKey: string;
  functions: string[];
}

/** Runs the file that a matrix names under this key. Never call it for a matrix that was read from evidence. */
export function loadFromMatrix<T>(matrix: Matrix, key: 'ownSteps' | 'ownChecks', shape: Shape): T[] {
  const path = matrix.data[key];
  if (path === undefined) return [];
  try {
    return loadList(isAbsolute(path) ? path : join(dirname(matrix.file), path), shape);
  } catch (error) {
    throw mistake(matrix, matrix.positionOf([key]), messageOf(error));
  }
}

/** Runs a project's file, once however often it is asked for, and returns the list that is its default export. */
export function loadList<T>(file: string, { what, nameKey, functions }: Shape): T[] {
  const refuse = (cause: string) => new UsageError(`${file}: ${cause}`);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw refuse('no such file.');
  let list: unknown;
  try {
    list = createRequire(import.meta.url)(resolve(file)).default;
  } catch (error) {
    throw refuse(describeFailure(error));
  }
  if (!Array.isArray(list) || list.length === 0) throw refuse(`its default export must be a list of ${what}s.`);
  const names = list.map((item) => Object(item)[nameKey]);
  for (const [index, name] of names.entries()) {
    if (typeof name !== 'string' || !new RegExp(ownNamePattern).test(name))
      throw refuse(`${what} ${index + 1} needs the key "${nameKey}", in lower case and beginning with "x-".`);
    if (names.indexOf(name) < index) throw refuse(`there are two ${what}s called "${name}".`);
    const missing = functions.find((key) => typeof list[index][key] !== 'function');
    if (missing) throw refuse(`the ${what} "${name}" needs the function "${missing}".`);
  }
  return list;
}

function describeFailure(error: unknown): string {
  const [message = ''] = messageOf(error).split('\n');
  if (hasCode(error, 'ERR_REQUIRE_ASYNC_MODULE')) return 'it may not use "await" outside a function.';
  if (/import statement outside a module|Unexpected token 'export'/.test(message))
    return 'package.json makes it CommonJS. Give it the ending .mts.';
  const place = /^(?:file:\/\/)?.*[/\\]([^/\\]+:\d+)\n/.exec(`${Object(error).stack}`)?.[1];
  return `it could not be loaded: ${message}${place ? ` (${place})` : ''}`;
}
