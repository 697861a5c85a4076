import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Dock from '../../runtime/cli/main.ts';
import type { DaemonStatus } from '../../runtime/daemon/daemon.ts';
import { knownKeys } from '../../runtime/drivers/agents.ts';
import type { ProviderSettings } from '../../runtime/drivers/driver.ts';
import { askControl } from '../../runtime/platform/control.ts';
import { LinkProxy } from '../faults/link-proxy.ts';
import { parseOrEmpty } from '../witnesses/looks.ts';
import type { Child, Ending } from './child.ts';
import { compileCache } from './compile-cache.ts';
import { type Rig, rigVariable } from './rig.ts';
import type { Waiter } from './waiting.ts';

export type ServiceName = 'server' | 'daemon';

/** A rig's server and daemon: real processes, set up and started with the `dock` commands. */
export class Services {
  readonly links = { app: new LinkProxy(), device: new LinkProxy() };
  server?: Child;
  daemon?: Child;
  port = 0;
  readonly #rig: Rig;

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  async setUp(provider: ProviderSettings, waiter: Waiter): Promise<void> {
    const { places, data, inspector } = this.#rig;
    const [appUrl, deviceUrl] = await Promise.all([this.links.app.listen(), this.links.device.listen()]);
    // The artifact's own `init` commands, run in this process: starting one for each would cost more than they do.
    const { invoke }: typeof Dock = await import(pathToFileURL(join(this.#rig.setting.artifact, 'dock.js')).href);
    await invoke(['server', 'init', places.server, '--port', '0', '--url', deviceUrl]);
    editJson(places.serverFile, data.server);
    editJson(places.clientFile, { url: appUrl });
    await invoke([
      'daemon',
      'init',
      '--cwd',
      places.workspace,
      '--home',
      places.state,
      '--pairing',
      places.pairingFile,
    ]);
    editJson(places.daemonFile, { ...data.daemon, providers: this.#providers(provider) });
    inspector.learnSecrets();
    await this.start('server', waiter);
    await this.start('daemon', waiter);
  }

  isRunning(name: ServiceName): boolean {
    return this[name] !== undefined && !this[name].ending;
  }

  /** Resolves once it is up, and the device is connected if both are. */
  async start(name: ServiceName, waiter: Waiter): Promise<void> {
    if (this.isRunning(name)) throw new Error(`The ${name} is already running.`);
    const { serverFile, daemonFile } = this.#rig.places;
    const child = this.#rig.dock([name, 'run', name === 'server' ? serverFile : daemonFile], { role: name });
    this[name] = child;
    await waiter.until(`the ${name} to start`, () => child.stdout.includes('\n') || child.ending);
    const { port, error, running, listening, connected } = parseOrEmpty(child.stdout);
    if (!running && !listening) throw new Error(`The ${name} did not start: ${error?.message ?? child.stderr}`);
    if (name === 'server') {
      this.port = port;
      for (const link of Object.values(this.links)) link.upstream = port;
      void child.ended.then(() => {
        for (const link of Object.values(this.links)) if (link.upstream === port) link.upstream = 0;
      });
    }
    if (!connected) await this.awaitDevice(waiter);
  }

  async awaitDevice(waiter: Waiter): Promise<void> {
    const cannot = () => !this.isRunning('server') || !this.isRunning('daemon') || this.links.device.down;
    const ask = () => askControl<DaemonStatus>(this.#rig.places.state, 'status').catch(() => undefined);
    await waiter.until('the device to connect', async () => cannot() || (await ask())?.connected);
  }

  /** Stops it the way its owner would: with SIGTERM, as a service manager does, or else with `dock daemon stop`. */
  async stop(name: ServiceName, waiter: Waiter, byCommand = false): Promise<Ending | undefined> {
    const child = this[name];
    if (!child || child.ending) return child?.ending;
    // On Windows every signal kills at once.
    if (name === 'server' || !(byCommand || process.platform === 'win32')) child.kill('SIGTERM');
    else await this.#succeed(['daemon', 'stop', this.#rig.places.daemonFile], waiter);
    return waiter.until(`the ${name} to stop`, () => child.ending);
  }

  close(): void {
    for (const link of Object.values(this.links)) link.close();
  }

  #providers({ command, env, ...settings }: ProviderSettings): Record<string, ProviderSettings> {
    const { data, setting, inspector, id, places } = this.#rig;
    if (command?.[0] && data.oddPlaces) {
      const oddPath = join(places.base, 'the agent');
      symlinkSync(command[0], oddPath);
      command = [oddPath, ...command.slice(1)];
    }
    const ours = {
      ...env,
      ...data.provider?.env,
      // Without this, an agent that is written for Node ignores the proxy.
      ...(setting.network === 'refusing-proxy' && { NODE_USE_ENV_PROXY: '1' }),
      ...inspector.agentKey,
      ...compileCache(setting.artifact),
      [rigVariable]: `${id}.agent`,
    };
    const others = Object.fromEntries(knownKeys.map((key) => [key, { disabled: true }]));
    return { ...others, [setting.agent.name]: { ...settings, command, ...data.provider, env: ours } };
  }

  async #succeed(args: string[], waiter: Waiter): Promise<void> {
    const command = `dock ${args.slice(0, 2).join(' ')}`;
    const child = this.#rig.dock(args);
    const { exit, stdout, stderr } = await waiter.until(`${command} to end`, () => child.ending);
    if (exit !== 0) throw new Error(`${command} failed: ${stdout}${stderr}`);
  }
}

export function editJson(path: string, changes?: object): void {
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...changes }, null, 2));
}
