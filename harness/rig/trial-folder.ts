import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

/** In the workspace, since a sandboxed command has no other way to be seen or to be told anything. */
export const trialFolder = '.trial';

const pollMs = 10;

/** Effects and holds, as files. Commands, caller tools, the model and the steps all use these. */
export class TrialFolder {
  readonly #path: string;

  constructor(workspace: string) {
    this.#path = join(workspace, trialFolder);
  }

  create(): void {
    for (const part of ['effects', 'reached', 'released']) mkdirSync(join(this.#path, part), { recursive: true });
  }

  affect(effect: string, run: string): void {
    appendFileSync(join(this.#path, 'effects', effect), `${run}\n`);
  }

  async hold(name: string, signal?: AbortSignal): Promise<void> {
    writeFileSync(join(this.#path, 'reached', name), '');
    while (!existsSync(join(this.#path, 'released', name))) await delay(pollMs, undefined, { signal });
  }

  isReached(name: string): boolean {
    return existsSync(join(this.#path, 'reached', name));
  }

  release(name: string): void {
    writeFileSync(join(this.#path, 'released', name), '');
  }
}
