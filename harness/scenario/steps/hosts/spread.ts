import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Type } from 'typebox';
import type { Rig } from '../../../rig/rig.ts';
import { editJson } from '../../../rig/services.ts';
import { defineStep, observing } from '../../step-kind.ts';
import { issueCertificate, lacksOpenssl } from './certificates.ts';
import { Host, lacksNamespaces } from './namespaces.ts';

/** From the range that is set aside for examples. They exist only inside the three namespaces. */
const addresses = { server: '192.0.2.1', device: '192.0.2.2', app: '192.0.2.3' };
const port = 7411;
const wire = (name: 'device' | 'app') => `${addresses[name]} peer ${addresses.server} dev server`;

const appHosts = new WeakMap<Rig, Host>();

export const spread = defineStep({
  about:
    'Give the server, the device and the app a network namespace each, wired to the server alone, and start the server there under TLS. The device must `join` again',
  args: Type.Literal('namespaces'),
  unavailable: () => lacksNamespaces() ?? lacksOpenssl(),
  async run(rig, _how, waiter) {
    const { places, services, closing } = rig;
    for (const name of ['daemon', 'server'] as const) await services.stop(name, waiter);
    const server = await Host.create(closing);
    const [device, app] = await Promise.all([connectHost(rig, server, 'device'), connectHost(rig, server, 'app')]);
    await device.lend(Number(new URL(rig.modelUrl).port));
    Object.assign(rig.hosts, { server: server.prefix, daemon: device.prefix, caller: app.prefix });
    appHosts.set(rig, app);
    const certificate = await issueCertificate(join(places.scratch, 'serve'), addresses.server);
    const url = `wss://${addresses.server}:${port}`;
    editJson(places.serverFile, { host: addresses.server, port, url, ...certificate });
    await services.start('server', waiter);
    return undefined;
  },
});

export const hosts = defineStep({
  about:
    'Ask the kernel where the server, the daemon and the callers are: the `kind` of hosts, and how many are `distinct`. It needs a caller in the background',
  args: observing(['kind', 'distinct'], {}),
  run({ services, callers }) {
    const live = [services.server, services.daemon, ...callers.all.map(({ child }) => child)].filter(
      (child) => child && !child.ending,
    );
    const namespaces = new Set(live.map((child) => readlinkSync(`/proc/${child?.pid}/ns/net`)));
    namespaces.delete(readlinkSync('/proc/self/ns/net'));
    return { kind: 'network namespaces on one machine', distinct: namespaces.size };
  },
  unavailable: lacksNamespaces,
});

export const cable = defineStep({
  about: "After `spread`: take the app's host off the network, or put it back",
  args: Type.Enum(['out', 'in']),
  async run(rig, way) {
    const app = appHosts.get(rig);
    if (!app) throw new Error('"cable" needs an earlier "spread" step.');
    if (way === 'out') rig.record({ type: 'fault', target: 'link', action: 'unplug' });
    await app.ip(`address ${way === 'in' ? 'add' : 'del'} ${wire('app')}`);
    return undefined;
  },
});

async function connectHost({ closing }: Rig, server: Host, name: 'device' | 'app'): Promise<Host> {
  const host = await Host.create(closing, server);
  await server.ip(
    `link add ${name}0 type veth peer name server netns ${host.pid}`,
    `address add ${addresses.server} peer ${addresses[name]} dev ${name}0`,
    `link set ${name}0 up`,
  );
  await host.ip(`address add ${wire(name)}`, 'link set server up');
  return host;
}
