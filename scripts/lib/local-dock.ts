import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { adapters } from '../../harness/agents/adapters.ts';
import type { Intent } from '../../harness/model/intents.ts';
import { ScriptedModel } from '../../harness/model/model.ts';
import { hasOnlyLoopback } from '../../harness/rig/network.ts';
import { makePlaces, type Places } from '../../harness/rig/places.ts';
import { editJson } from '../../harness/rig/services.ts';
import type * as Cli from '../../runtime/cli/main.ts';
import type * as Sdk from '../../runtime/client/index.ts';
import { knownKeys } from '../../runtime/drivers/agents.ts';
import type { ProviderSettings } from '../../runtime/drivers/driver.ts';

export const dist = join(import.meta.dirname, '..', '..', 'dist');

export const builtSdk = (): Promise<typeof Sdk> => import(pathToFileURL(join(dist, 'client.js')).href);

/** Runs a command of the built `dock` in this process, and returns its JSON. */
export async function invoke(...args: string[]) {
  const cli: typeof Cli = await import(pathToFileURL(join(dist, 'dock.js')).href);
  return Object((await cli.invoke(args)).data);
}

export interface LocalAgent {
  /** The name of one of the harness's adapters. */
  name: string;
  /** What the model does for a prompt with this run's marker, or for one that is `unmarked`. */
  scriptOf(run: string): Intent[];
  /** Resolves when the model may go on past a `hold`. Without this, it never may. */
  hold?(name: string): Promise<void>;
  /** Changes to its entry in the daemon's config. */
  provider?: ProviderSettings;
}

/** Starts the scripted model, and aims an agent at it. */
export async function aimAgent({ name, scriptOf, hold, provider }: LocalAgent, { home, clientFile }: Places) {
  const adapter = adapters[name];
  if (!adapter) throw new Error(`There is no adapter "${name}".`);
  if (adapter.real && !hasOnlyLoopback()) throw new Error(`${name} is run only in a loopback-only network namespace.`);
  const model = new ScriptedModel({
    record() {},
    turnBegan() {},
    nonces: {},
    vocabulary: () => aimed.vocabulary,
    scriptOf,
    commandFor: (_run, { run = 'true' }) => run,
    hold: (held) => hold?.(held) ?? new Promise(() => {}),
  });
  const dock = [process.execPath, join(dist, 'dock.js')];
  const modelUrl = await model.listen();
  const setting = { home, modelUrl, programs: dist, dock, env: {}, clientFile, needs: [], quirks: [] };
  const aimed: ReturnType<typeof adapter.aim> = adapter.aim(setting);
  return { provider: { ...aimed.provider, ...provider }, close: () => model.close() };
}

/** A server and a daemon from `dist/`, as a user starts them: real processes with no witness in them. */
export class LocalDock {
  readonly places: Places;
  readonly env: NodeJS.ProcessEnv;
  url = '';
  provider?: ProviderSettings;
  server?: ChildProcess;
  daemon?: ChildProcess;
  readonly #apps: Sdk.Dock[] = [];
  #closeModel?: () => void;

  constructor(folder: string) {
    this.places = makePlaces(folder, false);
    this.env = { PATH: process.env.PATH, HOME: this.places.home, TMPDIR: this.places.temporary };
  }

  static async start(folder: string, agent?: LocalAgent, daemonSettings: object = {}): Promise<LocalDock> {
    const dock = new LocalDock(folder);
    try {
      await dock.#setUp(agent, daemonSettings);
      return dock;
    } catch (error) {
      await dock[Symbol.asyncDispose]();
      throw error;
    }
  }

  /** Resolves with what it prints once it is up. */
  async run(name: 'server' | 'daemon') {
    const file = name === 'server' ? this.places.serverFile : this.places.daemonFile;
    const args = [join(dist, 'dock.js'), name, 'run', file, '--json'];
    const child = spawn(process.execPath, args, { env: this.env, stdio: ['ignore', 'pipe', 'ignore'] });
    this[name] = child;
    const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    const said = JSON.parse(value ?? '{}');
    if (!said.listening && !said.connected) throw new Error(`The ${name} did not start: ${said.error?.message}`);
    return said;
  }

  /** Connects the built SDK. It is closed with the dock. */
  async connect(): Promise<Sdk.Dock> {
    const app = await (await builtSdk()).connectDock(this.places.clientFile);
    this.#apps.push(app);
    return app;
  }

  async stop(name: 'server' | 'daemon'): Promise<void> {
    const child = this[name];
    if (child?.kill()) await once(child, 'exit');
  }

  /** Issues a credential for a new app, or an invitation for a new device, and returns what its file holds. */
  async issue(command: 'add-app' | 'invite', name: string) {
    const file = join(this.places.server, `${name}.issued.json`);
    await invoke('server', command, this.places.serverFile, name, '--out', file);
    return JSON.parse(readFileSync(file, 'utf8'));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#apps.map((app) => app.close()));
    await this.stop('daemon');
    await this.stop('server');
    this.#closeModel?.();
  }

  async #setUp(agent: LocalAgent | undefined, daemonSettings: object): Promise<void> {
    const { server, serverFile, clientFile, pairingFile, daemonFile, workspace, state } = this.places;
    const providers: Record<string, ProviderSettings> = {};
    for (const key of knownKeys) providers[key] = { disabled: true };
    if (agent) {
      const { provider, close } = await aimAgent(agent, this.places);
      [this.provider, providers[agent.name], this.#closeModel] = [provider, provider, close];
    }
    await invoke('server', 'init', server, '--port', '0');
    this.url = `ws://127.0.0.1:${(await this.run('server')).port}`;
    for (const file of [serverFile, clientFile, pairingFile]) editJson(file, { url: this.url });
    await invoke('daemon', 'init', '--cwd', workspace, '--home', state, '--pairing', pairingFile);
    editJson(daemonFile, { ...daemonSettings, providers });
    await this.run('daemon');
  }
}
