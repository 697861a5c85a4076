import { lstatSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from '../../platform/private-files.ts';

const placeholders = ['.git', '.codex', '.agents', '.aws'];

/**
 * While a thread opens or a command runs, Codex's sandbox puts empty placeholders in the workspace, and does not always
 * take them away. This removes those that were not there before. Its notes are files, so it also works after a crash.
 */
export class Litter {
  readonly #workspace: string;
  readonly #notes: string;
  readonly #users = new Set<object>();

  constructor(workspace: string, notesFolder: string) {
    this.#workspace = workspace;
    this.#notes = notesFolder;
  }

  /** To be called before a back end does anything that may start its sandbox. */
  enter(backend: object): void {
    const isFirst = this.#users.size === 0;
    this.#users.add(backend);
    if (!isFirst) return;
    for (const name of placeholders) {
      const note = join(this.#notes, name);
      if (!exists(join(this.#workspace, name)) && !exists(note)) attempt(() => writePrivateFile(note, ''));
    }
  }

  leave(backend: object): void {
    this.#users.delete(backend);
  }

  /** Does nothing while a sandbox may be running, since it may stand on a placeholder. */
  sweep(): void {
    if (this.#users.size > 0) return;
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
