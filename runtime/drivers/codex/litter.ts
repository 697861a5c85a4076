import { lstatSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from '../../platform/private-files.ts';

const placeholders = ['.git', '.codex', '.agents', '.aws'];

/**
 * While a command runs, Codex's sandbox puts empty placeholders in the workspace, and a Codex that is ended leaves them
 * there. This removes those that were not there before. Its notes are files, so that it also works after a crash.
 */
export class Litter {
  readonly #workspace: string;
  readonly #notes: string;
  #turns = 0;

  constructor(workspace: string, notesFolder: string) {
    this.#workspace = workspace;
    this.#notes = notesFolder;
  }

  turnBegins(): void {
    if (this.#turns++ > 0) return;
    for (const name of placeholders) {
      const note = join(this.#notes, name);
      if (!exists(join(this.#workspace, name)) && !exists(note)) attempt(() => writePrivateFile(note, ''));
    }
  }

  turnEnds(): void {
    this.#turns--;
  }

  /** Does nothing while a turn runs, since its sandbox may stand on a placeholder. */
  sweep(): void {
    if (this.#turns > 0) return;
    attempt(() => {
      for (const name of readdirSync(this.#notes).filter((note) => placeholders.includes(note))) {
        const path = join(this.#workspace, name);
        const stats = lstatSync(path, { throwIfNoEntry: false });
        if (stats?.isDirectory()) attempt(() => rmdirSync(path));
        else if (stats?.isFile() && stats.size === 0) rmSync(path);
        rmSync(join(this.#notes, name));
      }
    });
  }
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Tidying is never worth failing a run for, and a folder that is no longer empty is rightly left alone. */
function attempt(action: () => void): void {
  try {
    action();
  } catch {}
}
