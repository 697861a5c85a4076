import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ensurePrivateFolder } from '../platform/private-files.ts';
import { remove } from '../platform/remove.ts';
import { digestOf, sha256 } from '../protocol/digest.ts';
import { DockError, messageOf } from '../protocol/errors.ts';
import { limits } from '../protocol/limits.ts';
import type { Params } from '../protocol/methods.ts';
import type { OutputFile } from '../protocol/run.ts';
import { listUploads } from '../protocol/sizes.ts';
import { bytesBelow, readOutputs } from './outputs.ts';

const stagedForMs = 10 * 60_000;

/** A run's uploads, waiting under `staging/`. */
export interface Staged {
  path: string;
  /** Empty when there are none. */
  skillsDigest: string;
  hasInputs: boolean;
}

/**
 * The files that the dock owns: `staging/<runId>.<digest>/` until a run starts, then `sessions/<folder>/` with
 * `inputs/<runId>/`, `outputs/<runId>/` and `skills/`. Nothing here touches the workspace.
 */
export class Files {
  readonly #staging: string;
  readonly #sessions: string;

  constructor(home: string) {
    this.#staging = join(home, 'staging');
    this.#sessions = join(home, 'sessions');
    for (const folder of [this.#staging, this.#sessions]) ensurePrivateFolder(folder);
  }

  pathOf(folder: string): string {
    return join(this.#sessions, folder);
  }

  folders(): string[] {
    return fs.readdirSync(this.#sessions);
  }

  /** Returns the digest that `execute` must name. For a run that exists already, nothing is written. */
  stage(params: Params<'prepare'>, runExists: boolean): string | undefined {
    const uploads = listUploads(params).map(({ path, base64 }) => ({ path, content: Buffer.from(base64, 'base64') }));
    if (uploads.length === 0) return undefined;
    const manifest = uploads.map(({ path, content }) => `${path}:${sha256(content)}`).sort();
    const digest = digestOf(manifest);
    const target = join(this.#staging, `${params.runId}.${digest}`);
    if (runExists || fs.existsSync(target)) return digest;
    this.dropStaged();
    if (fs.readdirSync(this.#staging).length >= limits.stagedUploads) {
      throw new DockError('busy', `${limits.stagedUploads} uploads are already waiting for their runs.`);
    }
    const draft = join(this.#staging, randomUUID());
    try {
      for (const { path, content } of uploads) {
        fs.mkdirSync(dirname(join(draft, path)), { recursive: true, mode: 0o700 });
        fs.writeFileSync(join(draft, path), content, { mode: 0o400, flag: 'wx' });
      }
      const skills = manifest.filter((line) => line.startsWith('skills/'));
      fs.writeFileSync(join(draft, 'skills.digest'), skills.length > 0 ? digestOf(skills) : '', { mode: 0o400 });
      fs.renameSync(draft, target);
    } catch (error) {
      remove(draft);
      throw new DockError('storage_failed', `The device could not store the files: ${messageOf(error)}`);
    }
    return digest;
  }

  findStaged(runId: string, digest: string): Staged {
    const path = join(this.#staging, `${runId}.${digest}`);
    if (!fs.existsSync(path)) throw new DockError('invalid_input', 'The uploads are not on the device. Run it again.');
    const skillsDigest = fs.readFileSync(join(path, 'skills.digest'), 'utf8');
    return { path, skillsDigest, hasInputs: fs.existsSync(join(path, 'inputs')) };
  }

  dropStaged(olderThanMs = stagedForMs): void {
    for (const name of fs.readdirSync(this.#staging)) {
      const path = join(this.#staging, name);
      if (Date.now() - fs.statSync(path).mtimeMs >= olderThanMs) remove(path);
    }
  }

  /** Makes the session's skills exactly the staged ones. */
  placeSkills(folder: string, staged?: Staged): void {
    const skills = this.#partOf(folder, 'skills');
    for (const name of fs.readdirSync(skills)) remove(join(skills, name));
    if (!staged?.skillsDigest) return;
    const source = join(staged.path, 'skills');
    for (const name of fs.readdirSync(source)) fs.renameSync(join(source, name), join(skills, name));
  }

  /** Returns the note that tells the agent where the run's files are. */
  placeRun(folder: string, runId: string, staged?: Staged): string {
    const { inputs, outputs } = this.#placesOf(folder, runId);
    fs.mkdirSync(outputs, { mode: 0o700, recursive: true });
    const note = `Save any files that you are asked to hand back in this folder: ${outputs}`;
    if (!staged?.hasInputs) return note;
    fs.renameSync(join(staged.path, 'inputs'), inputs);
    return `The files that came with this message are in this folder: ${inputs}\n${note}`;
  }

  collect(folder: string, runId: string): OutputFile[] {
    try {
      return readOutputs(this.#placesOf(folder, runId).outputs);
    } catch (error) {
      if (error instanceof DockError) throw error;
      throw new DockError('storage_failed', `The device could not read the outputs: ${messageOf(error)}`);
    }
  }

  /** It is only for retention, so what the agent has made unreadable must not keep an outcome from being stored. */
  bytesOfRun(folder: string, runId: string): number {
    try {
      return bytesBelow(Object.values(this.#placesOf(folder, runId)));
    } catch {
      return 0;
    }
  }

  removeRun(folder: string, runId: string): void {
    for (const path of Object.values(this.#placesOf(folder, runId))) remove(path);
  }

  /** An agent can write in its session's folder, and must not be able to steer the daemon out of it with a link. */
  #partOf(folder: string, part: string): string {
    const path = join(this.pathOf(folder), part);
    if (fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) remove(path);
    return path;
  }

  #placesOf(folder: string, runId: string) {
    return {
      inputs: join(this.#partOf(folder, 'inputs'), runId),
      outputs: join(this.#partOf(folder, 'outputs'), runId),
    };
  }
}
