import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrivateFolder } from '../platform/private-files.ts';
import { DockError, messageOf, toDockError } from '../protocol/errors.ts';
import type { ProviderInfo } from '../protocol/inventory.ts';
import type { Mode } from '../protocol/run.ts';
import { createAgent } from './agents.ts';
import type { Backend } from './backend.ts';
import type { Agent, Device, Placement, ProviderSettings } from './driver.ts';

/** One configured agent: whether it can be used, what is known of it, and the way to start it. */
export class Provider {
  readonly key: string;
  readonly agent: Agent;
  readonly #settings: ProviderSettings;
  readonly #device: Device;
  readonly #stopped = new AbortController();
  #seen: Partial<ProviderInfo> = {};
  #firstStart?: Promise<unknown>;

  constructor(key: string, settings: ProviderSettings, device: Device) {
    this.key = key;
    this.agent = createAgent(key, settings, device);
    this.#settings = settings;
    this.#device = device;
  }

  /** The mode of a run that names none. */
  get mode(): Mode | undefined {
    return this.#settings.mode ?? this.agent.defaultMode;
  }

  /** Full access is never a caller's to take unless the owner has named it. */
  get widestMode(): Mode {
    return this.mode ?? 'workspace-write';
  }

  get prewarm(): boolean {
    return this.#settings.prewarm ?? this.agent.prewarm;
  }

  describe(): ProviderInfo {
    const { key } = this;
    if (this.#settings.disabled) return { key, status: 'disabled', detail: "It is disabled in the daemon's config." };
    try {
      this.agent.find();
    } catch (error) {
      return { key, status: 'not_found', detail: messageOf(error) };
    }
    if (this.agent.withheld) return { key, status: 'disabled', detail: this.agent.withheld };
    return { key, status: 'installed', mode: this.mode, capabilities: this.agent.capabilities, ...this.#seen };
  }

  /** Names the cause before any work is accepted. */
  assertUsable(): void {
    const { status, detail } = this.describe();
    if (status === 'disabled' || status === 'not_found')
      throw new DockError('provider_not_found', `${this.key}: ${detail}`);
    const { workspace } = this.#device;
    if (!existsSync(workspace)) throw new DockError('launch_failed', `The workspace ${workspace} does not exist.`);
  }

  /** Starts a back end. It has no session yet. */
  async start(placement: Placement): Promise<Backend> {
    if (this.agent.needsLook?.(placement)) await this.borrow(async () => {});
    // Agents set up their home when they first start, and several doing that at once trip over each other.
    if (this.#firstStart) return this.#firstStart.then(() => this.#start(placement));
    const starting = this.#start(placement);
    this.#firstStart = starting.catch(() => {});
    return starting;
  }

  /** Ends the back ends that are still starting, and starts no more. */
  stop(): void {
    this.#stopped.abort(new DockError('not_dispatched', 'The daemon is stopping.'));
  }

  noteChoices(backend: Backend): void {
    this.#seen = { ...this.#seen, models: backend.offered('model'), efforts: backend.offered('effort') };
  }

  /** Lends a back end that belongs to no session, and removes it afterwards. */
  async borrow<T>(use: (backend: Backend) => Promise<T>): Promise<T> {
    const folder = join(this.#device.home, 'scratch', randomUUID());
    let backend: Backend | undefined;
    try {
      backend = await this.start({ folder, mode: this.mode });
      return await use(backend);
    } finally {
      await backend?.close();
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Opens ACP and a session, to learn what the agent offers. It sends no prompt. */
  async probe(): Promise<ProviderInfo> {
    const { status } = this.describe();
    if (status === 'disabled' || status === 'not_found') return this.describe();
    await this.borrow(async (backend) => {
      await backend.open({ tools: [], hasSkills: false });
      this.noteChoices(backend);
    }).catch((error) => {
      this.#seen = { ...this.#seen, status: 'failed', detail: messageOf(error) };
    });
    return this.describe();
  }

  async #start(placement: Placement): Promise<Backend> {
    let backend: Backend | undefined;
    try {
      // Loaded here, so that a daemon starts and answers without waiting for acpx.
      const { Backend } = await import('./backend.ts');
      this.#stopped.signal.throwIfAborted();
      for (const part of ['inputs', 'outputs', 'skills']) ensurePrivateFolder(join(placement.folder, part));
      backend = new Backend(this.#device, placement, await this.agent.prepare(placement), this.#settings.env);
      using _ = addAbortListener(this.#stopped.signal, () => backend?.close({ gently: false }));
      await backend.start();
      const { capabilities, version } = backend;
      this.#seen = { ...this.#seen, status: 'ready', detail: undefined, capabilities, version };
      return backend;
    } catch (error) {
      await backend?.close({ gently: false });
      this.#seen = { ...this.#seen, status: 'failed', detail: messageOf(error) };
      throw toDockError(error, 'launch_failed');
    }
  }
}
