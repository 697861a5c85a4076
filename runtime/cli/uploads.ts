import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { InputFile, Skill, Tool } from '../client/index.ts';
import { DockError, messageOf } from '../protocol/errors.ts';
import { limits } from '../protocol/limits.ts';
import { assertWithin } from '../protocol/sizes.ts';

/** Reads what `--file` and `--skill` name. It stops at the limits, however large a folder is. */
export function readUploads(filePaths: string[], skillPaths: string[]): { files: InputFile[]; skills: Skill[] } {
  let count = 0;
  let bytes = 0;
  // What the user names may be a link. One that is met inside a folder could lead anywhere.
  const read = (source: string, path: string, look = statSync): InputFile[] => {
    const stats = look(source, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      return readdirSync(source)
        .sort()
        .flatMap((name) => read(join(source, name), path ? `${path}/${name}` : name, lstatSync));
    }
    if (!stats?.isFile())
      throw new DockError('invalid_input', `${source} ${stats ? 'is a link or not a plain file' : 'does not exist'}.`);
    bytes += stats.size;
    assertWithin(++count, limits.filesPerRun, 'Files');
    assertWithin(bytes, limits.fileBytesPerRun, 'Bytes in the files');
    return [{ path: path || basename(source), content: readFileSync(source) }];
  };
  return {
    files: filePaths.flatMap((path) => read(path, basename(resolve(path)))),
    skills: skillPaths.map((path) => ({ name: basename(resolve(path)), files: read(path, '') })),
  };
}

/** Loads the module that `--tools` names. Its default export is what the SDK takes as `tools`. */
export async function loadTools(path: string): Promise<Record<string, Tool>> {
  try {
    if (!existsSync(path)) throw new Error('no such file.');
    const { default: tools } = await import(pathToFileURL(resolve(path)).href);
    if (typeof tools !== 'object' || tools === null) throw new Error('its default export is not an object of tools');
    return tools;
  } catch (error) {
    throw new DockError('invalid_input', `Cannot load tools from ${path}: ${messageOf(error)}`);
  }
}
