import { DockError } from './errors.ts';
import { limits } from './limits.ts';
import type { Params } from './methods.ts';
import { assertPortablePaths } from './paths.ts';

/** The SDK applies these before it writes a receipt, and the device again on arrival. */
export function assertWithin(amount: number, limit: number, what: string): void {
  if (amount > limit) throw new DockError('too_large', `${what}: ${amount} is past the limit of ${limit}.`);
}

export function assertExecutable({ prompt, tools = [] }: Params<'execute'>): void {
  assertWithin(Buffer.byteLength(prompt), limits.promptBytes, 'Bytes in the prompt');
  assertWithin(tools.length, limits.toolsPerRun, 'Tools');
  if (prompt.trim() === '') throw new DockError('invalid_input', 'The prompt is blank.');
  const twice = tools.find((tool, index) => tools.findIndex(({ name }) => name === tool.name) !== index);
  if (twice) throw new DockError('invalid_input', `The tool "${twice.name}" is declared twice.`);
}

/** Lists the uploads of a run as `inputs/…` and `skills/<name>/…`, having checked their names, number and size. */
export function listUploads({ files = [], skills = [] }: Params<'prepare'>): { path: string; base64: string }[] {
  const uploads = [
    ...files.map(({ path, base64 }) => ({ path: `inputs/${path}`, base64 })),
    ...skills.flatMap(({ name, files }) =>
      files.map(({ path, base64 }) => ({ path: `skills/${name}/${path}`, base64 })),
    ),
  ];
  assertWithin(uploads.length, limits.filesPerRun, 'Files');
  const bytes = uploads.reduce((sum, { base64 }) => sum + Buffer.byteLength(base64, 'base64'), 0);
  assertWithin(bytes, limits.fileBytesPerRun, 'Bytes in the files');
  assertPortablePaths(files.map(({ path }) => path));
  assertPortablePaths(skills.map(({ name }) => name));
  for (const skill of skills) {
    const paths = skill.files.map(({ path }) => path);
    assertPortablePaths(paths);
    if (!paths.includes('SKILL.md')) throw new DockError('invalid_input', `The skill "${skill.name}" has no SKILL.md.`);
  }
  return uploads;
}
