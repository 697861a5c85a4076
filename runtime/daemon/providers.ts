import { builtInKeys } from '../drivers/agents.ts';
import type { Device } from '../drivers/driver.ts';
import { Provider } from '../drivers/provider.ts';
import { socketFolder } from '../platform/local-socket.ts';
import type { Log } from '../platform/log.ts';
import { DockError } from '../protocol/errors.ts';
import { suggest } from '../protocol/explain.ts';
import type { ProviderInfo } from '../protocol/inventory.ts';
import { contains, type DaemonConfig } from './config.ts';

/** The device's agents: the built-in ones, and those that the owner has described. */
export class Providers {
  readonly all: Provider[];

  constructor({ file, home, workspace, hide, timeouts, providers }: DaemonConfig, log: Log) {
    const sockets = contains(home, socketFolder(home)) ? [] : [socketFolder(home)];
    const device: Device = { home, workspace, timeouts, log, hidden: [home, ...sockets, ...hide] };
    this.all = [...new Set([...builtInKeys, ...Object.keys(providers)])].map((key) => {
      const settings = providers[key] ?? {};
      if (!settings.command && !builtInKeys.includes(key)) {
        const advice = `needs a "command", since it is not a built-in agent. ${suggest(key, builtInKeys)}`;
        throw new DockError('invalid_input', `${file}: "providers.${key}" ${advice}`);
      }
      return new Provider(key, settings, device);
    });
  }

  /** The provider of a run that names none: a built-in one, or else the only one. */
  preferred(): Provider | undefined {
    const usable = this.all.filter((provider) => !['disabled', 'not_found'].includes(provider.describe().status));
    return usable.find(({ key }) => builtInKeys.includes(key)) ?? (usable.length === 1 ? usable[0] : undefined);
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

  async describe(probe = false): Promise<ProviderInfo[]> {
    return Promise.all(this.all.map((provider) => (probe ? provider.probe() : provider.describe())));
  }
}
