import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { Backend } from '../drivers/backend.ts';
import type { Placement } from '../drivers/driver.ts';
import type { Provider } from '../drivers/provider.ts';
import { digestOf } from '../protocol/digest.ts';
import type { ToolSpec } from '../protocol/methods.ts';
import type { Mode } from '../protocol/run.ts';
import type { Files, Staged } from './files.ts';
import type { SessionRow } from './store/sessions.ts';

/** What a turn needs of its back end. */
export interface Need {
  provider: Provider;
  mode?: Mode;
  tools: ToolSpec[];
  staged?: Staged;
  /** This run or an earlier one of its session has files. */
  hasFiles: boolean;
  /** The session to continue. */
  previous?: SessionRow;
}

interface Idle {
  backend: Promise<Backend>;
  /** What it was started with. A turn that needs anything else gets a new back end. */
  shape: string;
  timer: NodeJS.Timeout;
}

interface PoolSettings {
  idleReleaseMs: number;
  maxIdle: number;
  /** A back end has ended, or never started, in this folder. */
  vacated(folder: string): void;
}

/** Keeps back ends warm between a session's turns, and one for each agent started ahead of need. */
export class Backends {
  readonly #files: Files;
  readonly #settings: PoolSettings;
  /** By folder, the longest idle first. */
  readonly #warm = new Map<string, Idle>();
  readonly #spares = new Map<Provider, Idle>();
  /** Every back end that is starting, running or closing, by folder. */
  readonly #occupants = new Map<string, Promise<Backend>>();
  #closed = false;

  constructor(files: Files, settings: PoolSettings) {
    this.#files = files;
    this.#settings = settings;
  }

  occupies(folder: string): boolean {
    return this.#occupants.has(folder);
  }

  /** Returns a back end whose session is open: the previous thread if there is one, or else it rejects. */
  async acquire(need: Need): Promise<Backend> {
    const { provider, mode, tools, staged, previous } = need;
    const hasFiles = needsFolderShown(need);
    const warm = previous && (await take(this.#warm, previous.folder, shapeOf(need)));
    if (warm) return warm;
    // Two back ends must never hold one thread.
    if (previous) await this.evict(previous.folder);
    const isPlain = mode === provider.mode && !hasFiles && !(provider.agent.takesToolsAtLaunch && tools.length > 0);
    const spare = !previous && isPlain ? await this.#takeSpare(provider) : undefined;
    const backend = spare ?? (await this.#start(provider, previous?.folder ?? randomUUID(), { mode, hasFiles, tools }));
    try {
      this.#files.placeSkills(folderOf(backend), staged);
      await backend.open({ threadId: previous?.threadId, tools, hasSkills: Boolean(staged?.skillsDigest) });
      provider.noteChoices(backend);
      return backend;
    } catch (error) {
      await backend.close();
      throw error;
    }
  }

  /** Keeps a back end for its session's next turn. */
  keep(backend: Backend, need: Need): void {
    const folder = folderOf(backend);
    this.#warm.set(folder, this.#idle(Promise.resolve(backend), shapeOf(need)));
    const [oldest] = this.#warm.keys();
    if (oldest && this.#warm.size > this.#settings.maxIdle) void this.evict(oldest);
  }

  prewarm(provider: Provider): void {
    if (this.#closed || !provider.prewarm || this.#spares.has(provider)) return;
    const spare = this.#idle(this.#start(provider, randomUUID(), { mode: provider.mode }), '');
    this.#spares.set(provider, spare);
    const forget = () => this.#spares.get(provider) === spare && this.#spares.delete(provider);
    spare.backend.then((backend) => backend.closed).then(forget, forget);
  }

  async evict(folder: string): Promise<void> {
    clearTimeout(this.#warm.get(folder)?.timer);
    this.#warm.delete(folder);
    await closeWhenStarted(this.#occupants.get(folder));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#occupants.keys()].map((folder) => this.evict(folder)));
  }

  #takeSpare(provider: Provider): Promise<Backend | undefined> {
    return take(this.#spares, provider, '');
  }

  #start(provider: Provider, folder: string, how: Omit<Placement, 'folder'>): Promise<Backend> {
    const starting = provider.start({ folder: this.#files.pathOf(folder), ...how });
    this.#occupants.set(folder, starting);
    const vacate = () => {
      if (this.#occupants.get(folder) !== starting) return;
      this.#occupants.delete(folder);
      clearTimeout(this.#warm.get(folder)?.timer);
      this.#warm.delete(folder);
      this.#settings.vacated(folder);
    };
    starting.then((backend) => backend.closed).then(vacate, vacate);
    return starting;
  }

  #idle(backend: Promise<Backend>, shape: string): Idle {
    return { backend, shape, timer: setTimeout(() => closeWhenStarted(backend), this.#settings.idleReleaseMs).unref() };
  }
}

export function folderOf(backend: Backend): string {
  return basename(backend.placement.folder);
}

function needsFolderShown({ mode, hasFiles }: Need): boolean {
  return mode === 'read-only' && hasFiles;
}

function shapeOf(need: Need): string {
  return digestOf([need.mode, need.tools, need.staged?.skillsDigest || null, needsFolderShown(need)]);
}

async function take<Key>(idle: Map<Key, Idle>, key: Key, shape: string): Promise<Backend | undefined> {
  const found = idle.get(key);
  if (found?.shape !== shape) return undefined;
  idle.delete(key);
  clearTimeout(found.timer);
  const backend = await found.backend.catch(() => undefined);
  return backend?.alive ? backend : undefined;
}

async function closeWhenStarted(starting?: Promise<Backend>): Promise<void> {
  await (await starting?.catch(() => undefined))?.close();
}
