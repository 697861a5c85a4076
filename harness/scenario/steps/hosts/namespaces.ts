import { type ChildProcess, execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, type Server } from 'node:net';
import { pipeline } from 'node:stream';
import { promisify } from 'node:util';
import { program } from '../../../../runtime/platform/installation.ts';

const [uid, gid] = [process.getuid?.(), process.getgid?.()];
const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin` };

// Anyone but root sets the network up as root of a user namespace, which all the hosts share. Programs then run as
// the user again, since root would break an agent's sandbox and stop file modes being enforced.
const [ownUsers, enterUsers, asUser] =
  uid === 0
    ? [[], [], []]
    : [['-r'], ['-U', '--preserve-credentials'], ['unshare', `--map-user=${uid}`, `--map-group=${gid}`]];

let probed: boolean | undefined;

export function lacksNamespaces(): string | undefined {
  const trial = `ip link add near type veth peer name far && nsenter --version && ${asUser.join(' ')} true`;
  probed ??= spawnSync('unshare', [...ownUsers, '-n', 'sh', '-c', trial], { env }).status === 0;
  return probed ? undefined : 'needs network namespaces that can be joined with veth';
}

/** A network namespace that stands for a machine. It lasts until `signal` aborts or this process ends. */
export class Host {
  readonly pid: number;
  readonly #signal: AbortSignal;

  private constructor(pid: number, signal: AbortSignal) {
    this.pid = pid;
    this.#signal = signal;
  }

  /** Hosts can be wired together only if they were made `beside` one another. */
  static async create(signal: AbortSignal, beside?: Host): Promise<Host> {
    const unshare = beside ? [...beside.#enter, 'unshare', '-n'] : ['unshare', ...ownUsers, '-n'];
    const [command = '', ...args] = [...unshare, 'sh', '-c', 'ip link set lo up && echo && exec cat'];
    const holder = spawn(command, args, { env, signal, detached: true, stdio: ['pipe', 'pipe', 'ignore'] });
    await unlessEnded(holder, once(holder.stdout, 'data'), 'A network namespace could not be made.');
    return new Host(Number(holder.pid), signal);
  }

  /** What to put before a command line, to run it on this host. */
  get prefix(): string[] {
    return [...this.#enter, ...asUser];
  }

  async ip(...lines: string[]): Promise<void> {
    const [command = '', ...args] = this.#enter;
    const running = promisify(execFile)(command, [...args, 'ip', '-batch', '-'], { env });
    running.child.stdin?.end(`${lines.join('\n')}\n`);
    await running;
  }

  /** Makes a port of our own loopback answer on this host's loopback too. */
  async lend(port: number): Promise<void> {
    const [command = '', ...args] = [...this.#enter, ...program('trial-port'), String(port)];
    const opener = spawn(command, args, { env, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const [, server] = await unlessEnded(opener, once(opener, 'message'), `The port ${port} could not be opened.`);
    (server as Server).on('connection', (near) => pipeline(near, connect(port, '127.0.0.1'), near, () => {}));
    this.#signal.addEventListener('abort', () => server.close());
    opener.disconnect();
  }

  get #enter(): string[] {
    return ['nsenter', '-t', String(this.pid), ...enterUsers, '-n'];
  }
}

function unlessEnded<T>(child: ChildProcess, awaited: Promise<T>, failure: string): Promise<T> {
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', () => reject(new Error(failure)));
    awaited.then(resolve, reject);
  });
}
