import { randomUUID } from 'node:crypto';
import { ownRelease } from '../platform/installation.ts';
import type { Log } from '../platform/log.ts';
import { DockError, hasCode } from '../protocol/errors.ts';
import { check } from '../protocol/explain.ts';
import { type Handler, type Link, routes } from '../protocol/link.ts';
import type { NodeList, Relayed } from '../protocol/methods.ts';
import { closeCodes } from '../protocol/websocket-link.ts';
import type { Credentials, Principal } from './credentials.ts';
import { isAddressed } from './validators.ts';

export interface Peer {
  principal: Principal;
  open(handle: Handler): Link;
  dismiss(closeCode: number): void;
}

interface Connection extends Peer {
  link: Link;
  /** Of an app: tells a device, if this connection has used it, that it is gone. */
  leave?(nodeId: string): void;
}

/** Passes each app's requests to its own devices. It keeps no run state and never sends anything twice. */
export class Relay {
  readonly #credentials: Credentials;
  readonly #log: Log;
  readonly #release = ownRelease();
  readonly #connections = new Set<Connection>();
  readonly #devices = new Map<string, Connection>();

  constructor(credentials: Credentials, log: Log) {
    this.#credentials = credentials;
    this.#log = log;
  }

  accept(peer: Peer): void {
    const connection = peer.principal.role === 'app' ? this.#acceptApp(peer) : this.#acceptDevice(peer);
    this.#connections.add(connection);
    void connection.link.closed.then(() => this.#connections.delete(connection));
  }

  /** Drops the connections whose credential is gone. A device with a new owner is rid of the old one's watchers. */
  recheck(): void {
    for (const { principal, dismiss } of this.#connections) {
      const now = this.#credentials.find(principal.name);
      if (now?.tokenHash !== principal.tokenHash) {
        this.#log(`${principal.role} ${principal.name} dismissed`);
        dismiss(closeCodes.revoked);
      } else if (now.owner !== principal.owner) {
        principal.owner = now.owner;
        for (const { leave } of this.#connections) leave?.(principal.name);
      }
    }
  }

  close(): void {
    for (const { link } of this.#connections) link.close();
  }

  #acceptDevice(peer: Peer): Connection {
    const { name } = peer.principal;
    const connection = { ...peer, link: peer.open(routes({})) };
    this.#devices.get(name)?.dismiss(closeCodes.replaced);
    this.#devices.set(name, connection);
    this.#log(`device ${name} connected`);
    void connection.link.closed.then(() => {
      if (this.#devices.get(name) === connection) this.#devices.delete(name);
      this.#log(`device ${name} disconnected`);
    });
    return connection;
  }

  #acceptApp(peer: Peer): Connection {
    const app = peer.principal.name;
    const caller = randomUUID();
    const reached = new Set<string>();
    const link = peer.open(async (method, addressed) => {
      if (method === 'nodes') return this.#listNodes(app);
      if (method === 'callerLeft') throw new DockError('invalid_input', 'Only the server may send "callerLeft".');
      const { nodeId, ...params } = check(isAddressed, addressed, method.slice(0, 80));
      const device = this.#deviceOf(app, nodeId);
      reached.add(nodeId);
      const result = await device.link.request(method, { caller, params } satisfies Relayed).catch((error) => {
        throw hasCode(error, 'unreachable') ? offline(nodeId) : error;
      });
      if (device.principal.owner === app) return result;
      throw new DockError('node_not_found', `The device "${nodeId}" has been given to another app.`, 'possible');
    });
    const leave = (nodeId: string) => {
      if (reached.delete(nodeId)) this.#devices.get(nodeId)?.link.notify('callerLeft', { caller });
    };
    void link.closed.then(() => reached.forEach(leave));
    return { ...peer, link, leave };
  }

  #listNodes(app: string): NodeList {
    const devices = this.#credentials.devicesOf(app);
    return {
      nodes: devices.map(({ name }) => ({ nodeId: name, connected: this.#devices.has(name) })),
      server: this.#release,
    };
  }

  #deviceOf(app: string, nodeId: string): Connection {
    const device = this.#devices.get(nodeId);
    if (device?.principal.owner === app) return device;
    if (this.#credentials.find(nodeId)?.owner === app) throw offline(nodeId);
    throw new DockError('node_not_found', `This app has no device "${nodeId}". List them with: dock client nodes`);
  }
}

function offline(nodeId: string): DockError {
  return new DockError('node_offline', `The device "${nodeId}" is not connected. Is its daemon running?`);
}
