import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Release } from '../protocol/inventory.ts';

/** The build writes every program and chunk into one folder, so this is the same in all of them. */
export const distFolder = import.meta.dirname;

export interface BuildInfo extends Release {
  /** Null when it was not built from a git checkout. */
  revision: string | null;
  dirty: boolean;
}

/** The arguments that start one of the package's own programs. */
export function program(name: string, folder = distFolder): [string, string] {
  return [process.execPath, join(folder, `${name}.js`)];
}

export function readBuildInfo(folder = distFolder): BuildInfo {
  return JSON.parse(readFileSync(join(folder, 'build.json'), 'utf8'));
}

export function ownRelease(): Release {
  const { version, sha256 } = readBuildInfo();
  return { version, sha256 };
}
