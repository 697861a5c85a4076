import { existsSync, globSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, posix, relative, resolve, sep } from 'node:path';
import { distFolder } from '../../runtime/platform/installation.ts';
import { readTextFile } from '../../runtime/platform/text-file.ts';
import { suggest } from '../../runtime/protocol/explain.ts';
import { findAgentMistake } from '../agents/described/mistakes.ts';
import { UsageError } from '../cli/usage-error.ts';
import { checkKnownFailures } from './known-failures.ts';
import type { MatrixData } from './matrix-schema.ts';
import { isMatrix } from './validators.ts';
import { maxYamlBytes, mistake, parseYaml, type YamlFile } from './yaml-file.ts';

export interface Matrix extends YamlFile<MatrixData> {
  name: string;
}

const yamlFiles = '**/*.{[yY][aA][mM][lL],[yY][mM][lL]}';

export const platformNames: Record<string, string> = { linux: 'linux', darwin: 'macos', win32: 'windows' };

/** Loads a matrix file, or the matrix of that name in this project's `matrices/` or else in the package's. */
export function loadMatrix(nameOrFile: string): Matrix {
  const named = namedMatrices();
  const file =
    named.get(nameOrFile) ?? (statSync(nameOrFile, { throwIfNoEntry: false })?.isFile() ? nameOrFile : undefined);
  if (!file) throw new UsageError(`There is no matrix "${nameOrFile}". ${suggest(nameOrFile, [...named.keys()])}`);
  const matrix = parseMatrix(basename(file, extname(file)), file, readTextFile(file, maxYamlBytes));
  for (const [index, agent] of matrix.data.agents.entries()) {
    const isRepeat = matrix.data.agents.findIndex(({ name }) => name === agent.name) < index;
    const found = isRepeat ? { path: ['name'], message: `"${agent.name}" is listed twice.` } : findAgentMistake(agent);
    if (found) throw mistake(matrix, matrix.positionOf(['agents', index, ...found.path]), found.message);
  }
  return matrix;
}

function namedMatrices(): Map<string, string> {
  return new Map([join(dirname(distFolder), 'matrices'), 'matrices'].flatMap((folder) => [...findFiles(folder)]));
}

export function parseMatrix(name: string, file: string, text: string): Matrix {
  return { name, ...parseYaml(file, text, isMatrix) };
}

/** The matrix's scenario files by id, from the `scenarios/` folder beside it or its `matrices/`, or else the package's. */
export function scenarioFilesOf(matrix: Matrix): Map<string, string> {
  const folder = dirname(resolve(matrix.file));
  const beside = join(basename(folder) === 'matrices' ? dirname(folder) : folder, 'scenarios');
  const all = findFiles(existsSync(beside) ? beside : join(dirname(distFolder), 'scenarios'));
  for (const key of ['scenarios', 'exclude'] as const) {
    for (const [index, pattern] of (matrix.data[key] ?? []).entries()) {
      if (all.keys().some((id) => posix.matchesGlob(id, pattern))) continue;
      throw mistake(
        matrix,
        matrix.positionOf([key, index]),
        `no scenario matches "${pattern}". ${suggest(pattern, [...all.keys()])}`,
      );
    }
  }
  const files = new Map([...all].filter(([id]) => covers(matrix.data, id)));
  checkKnownFailures(matrix, [...files.keys()]);
  return files;
}

export function covers({ scenarios, exclude = [] }: MatrixData, id: string): boolean {
  const matches = (pattern: string) => posix.matchesGlob(id, pattern);
  return scenarios.some(matches) && !exclude.some(matches);
}

/** The scenario files that the user names: files, folders, or the ids of the matrix's own. */
export function scenarioFilesAt(paths: string[], ofMatrix: Map<string, string>): Map<string, string> {
  const found = new Map<string, string>();
  for (const path of paths) {
    // A project may well have both a scenario `build` and a folder of that name.
    const stats = ofMatrix.has(path) ? undefined : statSync(path, { throwIfNoEntry: false });
    const byId = [...ofMatrix].filter(([id]) => id === path || id.startsWith(`${path.replace(/\/$/, '')}/`));
    if (!stats && byId.length === 0) {
      const next = namedMatrices().has(path) ? `Did you mean --matrix ${path}?` : suggest(path, [...ofMatrix.keys()]);
      throw new UsageError(`${path} is neither a file nor a scenario's id. ${next}`);
    }
    const files: [string, string][] = stats?.isDirectory()
      ? [...findFiles(path)]
      : [[basename(path, extname(path)), path]];
    for (const [id, file] of stats ? files.map(([fallback, at]) => [idOf(at) ?? fallback, at] as const) : byId) {
      const other = found.get(id);
      if (other && resolve(other) !== resolve(file))
        throw new UsageError(`${other} and ${file} would both have the id "${id}".`);
      found.set(id, file);
    }
  }
  return found;
}

function idOf(file: string): string | undefined {
  const parts = resolve(file).split(sep);
  const root = parts.lastIndexOf('scenarios', -2);
  return root < 0 ? undefined : withoutExtension(parts.slice(root + 1).join('/'));
}

export function findFiles(folder: string): Map<string, string> {
  const found = new Map<string, string>();
  for (const path of globSync(yamlFiles, { cwd: folder }).sort()) {
    const id = withoutExtension(path.split(sep).join('/'));
    if (found.has(id))
      throw new UsageError(`${found.get(id)} and ${join(folder, path)} would both have the id "${id}".`);
    found.set(id, relative('.', join(folder, path)));
  }
  return found;
}

function withoutExtension(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}
