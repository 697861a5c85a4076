import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Stands between the server and its apps or devices, so that a scenario can break that link. */
export class LinkProxy {
  /** The server's port, which is a new one each time that it starts. */
  upstream = 0;
  /** While true, new connections are dropped at once. */
  down = false;
  /** How many connections have been passed on. */
  dialled = 0;
  readonly #pairs = new Set<[Socket, Socket]>();
  readonly #frozen = new Set<Socket>();
  readonly #server = createServer({ noDelay: true }, (near) => this.#join(near));

  /** Returns the address to dial. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `ws://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Closes the open connections, and returns how many there were. */
  cut(): number {
    const { size } = this.#pairs;
    for (const socket of [...this.#pairs].flat()) socket.destroy();
    return size;
  }

  /** Leaves the open connections looking open and carrying nothing, as after a sleep. Returns how many there were. */
  freeze(): number {
    const { size } = this.#pairs;
    for (const socket of [...this.#pairs].flat()) {
      this.#frozen.add(socket);
      socket.unpipe().resume();
    }
    this.#pairs.clear();
    return size;
  }

  /** How many frozen ends have not yet been given up by their owner. */
  get halfOpen(): number {
    return this.#frozen.size;
  }

  close(): void {
    this.#server.close();
    this.cut();
    for (const socket of this.#frozen) socket.destroy();
  }

  #join(near: Socket): void {
    if (this.down || this.upstream === 0) {
      near.destroy();
      return;
    }
    this.dialled++;
    const far = connect({ port: this.upstream, host: '127.0.0.1', noDelay: true });
    const pair: [Socket, Socket] = [near, far];
    this.#pairs.add(pair);
    for (const [from, to] of [pair, [far, near]] as const) {
      from.pipe(to);
      from.on('error', () => {});
      from.on('close', () => {
        if (this.#frozen.delete(from)) return;
        this.#pairs.delete(pair);
        to.destroySoon();
      });
    }
  }
}
