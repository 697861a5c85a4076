import { builtInKeys, knownKeys } from '../drivers/agents.ts';
import type { Device } from '../drivers/driver.ts';
import { Provider } from '../drivers/provider.ts';
import { socketFolder } from '../platform/local-socket.ts';
import type { Log } from '../platform/log.ts';
import { DockError } from '../protocol/errors.ts';
import { suggest } from '../protocol/explain.ts';
import type { ProviderInfo } from '../protocol/inventory.ts';
import { contains, type DaemonConfig } from './config.ts';

/** The device's agents: the built-in ones, other known ones that are installed, and those that the owner has described. */
export class Providers {
  readonly all: Provider[];
  readonly #configured: string[];
  #probing?: Promise<ProviderInfo[]>;

  constructor({ file, home, workspace, hide, timeouts, providers }: DaemonConfig, log: Log) {
    const sockets = contains(home, socketFolder(home)) ? [] : [socketFolder(home)];
    const device: Device = { home, workspace, timeouts, log, hidden: [home, ...sockets, ...hide] };
    this.#configured = Object.keys(providers);
    this.all = [...new Set([...builtInKeys, ...this.#configured, ...knownKeys])].flatMap((key) => {
      const settings = Object.hasOwn(providers, key) ? providers[key] : undefined;
      const { command, driver = key } = settings ?? {};
      if (!command && !knownKeys.includes(driver)) {
        const advice = `needs a "command", since "${driver}" is not a known agent. ${suggest(driver, knownKeys)}`;
        throw new DockError('invalid_input', `${file}: "providers.${key}" ${advice}`);
      }
      const provider = new Provider(key, settings ?? {}, device);
      const isListed = command || builtInKeys.includes(driver) || (settings ? !settings.disabled : isFound(provider));
      return isListed ? provider : [];
    });
  }

  /** The provider of a run that names none: a built-in one, or else the owner's only one, or else the only one. */
  preferred(): Provider | undefined {
    const usable = this.all.filter(isUsable);
    const owners = usable.filter(({ key }) => this.#configured.includes(key));
    return (
      usable.find(({ key }) => builtInKeys.includes(key)) ?? [owners, usable].find(({ length }) => length === 1)?.[0]
    );
  }

  get(key?: string): Provider {
    const provider = key ? this.all.find((candidate) => candidate.key === key) : this.preferred();
    if (provider) return provider;
    const known = this.all.map((candidate) => candidate.key);
    if (key) throw new DockError('provider_not_found', `This device has no provider "${key}". ${suggest(key, known)}`);
    const states = this.all.map((candidate) => `${candidate.key} (${candidate.describe().status})`);
    throw new DockError(
      'provider_not_found',
      `Name a provider that can be used. This device has: ${states.join(', ')}.`,
    );
  }

  /** A probe starts every agent and is no run, so `maxRuns` does not bound it. Those that come together share one. */
  async describe(probe = false): Promise<ProviderInfo[]> {
    if (!probe) return this.all.map((provider) => provider.describe());
    this.#probing ??= Promise.all(this.all.map((provider) => provider.probe())).finally(() => {
      this.#probing = undefined;
    });
    return this.#probing;
  }
}

function isFound(provider: Provider): boolean {
  return provider.describe().status !== 'not_found';
}

function isUsable(provider: Provider): boolean {
  return !['disabled', 'not_found'].includes(provider.describe().status);
}
