import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** How agents are kept from the network. A proxy setting binds only those that honour it, so it is the weaker. */
export type Network = 'loopback-only' | 'refusing-proxy' | 'host';

/** Nothing listens on port 1, so every connection through this proxy is refused. */
export const refusingProxy = Object.fromEntries(
  Object.entries({
    HTTP_PROXY: 'http://127.0.0.1:1',
    HTTPS_PROXY: 'http://127.0.0.1:1',
    ALL_PROXY: 'http://127.0.0.1:1',
    NO_PROXY: '127.0.0.1,localhost',
  }).flatMap(([name, value]) => [name, name.toLowerCase()].map((spelling) => [spelling, value])),
);

const enteredVariable = 'SEATRIAL_NAMESPACE';
/** Devices that some kernels put, down and without an address, into every new namespace. */
const fallbackTunnels = /^(tunl0|sit0|gre0|gretap0|erspan0|ip_vti0|ip6_vti0|ip6tnl0|ip6gre0)$/;

/** Replaces this process with itself in a network namespace that has only loopback, where one can be had. */
export function enterIsolation(): Network {
  if (process.platform !== 'linux') return 'refusing-proxy';
  if (!process.env[enteredVariable]) {
    const [command = '', ...args] = isolated([]);
    if (spawnSync(command, [...args, 'true']).status === 0) {
      const again = ['/usr/bin/env', ...isolated([process.execPath, ...process.execArgv, ...process.argv.slice(1)])];
      process.execve?.('/usr/bin/env', again, { ...process.env, [enteredVariable]: '1' });
    }
  }
  // What the evidence says is what the kernel shows, not what was attempted.
  return hasOnlyLoopback() ? 'loopback-only' : 'refusing-proxy';
}

/** The command line that runs `argv` in a new namespace. */
export function isolated(argv: string[]): string[] {
  const bringUp = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec';
  if (process.getuid?.() === 0) return ['unshare', '-n', 'sh', '-c', `${bringUp} "$@"`, 'sh', ...argv];
  // Mapping to root would break Codex's sandbox and stop file modes being enforced, so the user stays who they are.
  const dropCapabilities = 'setpriv --inh-caps=-all --ambient-caps=-all';
  return ['unshare', '-cn', '--keep-caps', 'sh', '-c', `${bringUp} ${dropCapabilities} "$@"`, 'sh', ...argv];
}

export function hasOnlyLoopback(): boolean {
  if (!existsSync('/proc/self/net/dev')) return false;
  const devices = [...readFileSync('/proc/self/net/dev', 'utf8').matchAll(/^\s*([^\s:|]+):/gm)].map(
    ([, name = '']) => name,
  );
  return devices.filter((name) => !fallbackTunnels.test(name)).join() === 'lo';
}
