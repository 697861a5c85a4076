import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';

export interface Edit {
  /** Text of the built JavaScript. White space, and the digits that the bundler adds to names, may differ. */
  find: string;
  /** `$&` stands for what was found. */
  put: string;
  /** One program, in place of all of the runtime's. */
  only?: string;
}

export interface Mutant {
  id: string;
  /** The check that must fail. */
  promise: string;
  mistake: string;
  /** The scenario that shows it. */
  scenario: string;
  edits: Edit[];
}

const runtimePrograms = ['dock', 'client', 'launcher'];
const unbundled = ['ws', 'better-sqlite3'];

/** Copies an artifact into a new folder with the edits made, and returns the copy. An edit that finds nothing is an error. */
export function mutate(artifact: string, folder: string, { id, edits }: Pick<Mutant, 'id' | 'edits'>): string {
  const copy = join(folder, 'dist');
  cpSync(artifact, copy, {
    recursive: true,
    filter: (path) =>
      path === artifact ||
      isOf(runtimePrograms, path.slice(artifact.length + 1)) ||
      /[/\\](build\.json|bridge\.js)$/.test(path),
  });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const name of unbundled) {
    mkdirSync(join(folder, 'node_modules'), { recursive: true });
    symlinkSync(
      dirname(`${findPackageJSON(name, join(artifact, 'dock.js'))}`),
      join(folder, 'node_modules', name),
      'junction',
    );
  }
  for (const { find, put, only } of edits) {
    const changed = readdirSync(copy).filter((name) => {
      if (!isOf(only ? [only] : runtimePrograms, name)) return false;
      const before = readFileSync(join(copy, name), 'utf8');
      const after = before.replace(toPattern(find), put);
      if (after !== before) writeFileSync(join(copy, name), after);
      return after !== before;
    });
    if (changed.length === 0)
      throw new Error(`The mutant "${id}" no longer applies: the artifact does not hold ${find}`);
  }
  return copy;
}

function isOf(programs: string[], file: string): boolean {
  return programs.includes(file.split('.')[0] ?? '');
}

function toPattern(text: string): RegExp {
  const tokens = (text.match(/\w+|\S/g) ?? []).map((token) =>
    /^[a-z]/i.test(token) ? `${token}\\d*` : /\w/.test(token) ? token : `\\${token}`,
  );
  return new RegExp(tokens.join('\\s*'), 'g');
}
