import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { hasCode } from '../../../runtime/protocol/errors.ts';
import { defineStep, observing } from '../step-kind.ts';

export const listeners = defineStep({
  about: "Count the agent's `processes`, and the TCP `ports` and local `sockets` that they listen on",
  args: observing(['processes', 'ports', 'sockets'], {}),
  unavailable: () => (existsSync('/proc/self/net/unix') ? undefined : 'needs /proc'),
  run({ inspector }) {
    const pids = inspector.processes('.agent').map(({ pid }) => pid);
    const held = new Set(pids.flatMap(descriptorsOf));
    const count = (inodes: (string | undefined)[]) => inodes.filter((inode) => held.has(`socket:[${inode}]`)).length;
    // The columns and values are those of proc_net(5): the state LISTEN, and the flag for accepting connections.
    const ports = [...table('tcp'), ...table('tcp6')].filter((row) => row[3] === '0A').map((row) => row[9]);
    const sockets = table('unix').flatMap((row) => (row[3] === '00010000' ? row[6] : []));
    return { processes: pids.length, ports: count(ports), sockets: count(sockets) };
  },
});

function table(name: string): string[][] {
  const path = `/proc/self/net/${name}`;
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return lines.map((line) => line.trim().split(/\s+/));
}

/** A descriptor or a process that has gone since it was listed holds nothing. Any other error must not read as none. */
function descriptorsOf(pid: number): string[] {
  const unlessGone = (look: () => string[]) => {
    try {
      return look();
    } catch (error) {
      if (hasCode(error, 'ENOENT', 'ESRCH')) return [];
      throw error;
    }
  };
  const folder = `/proc/${pid}/fd`;
  return unlessGone(() => readdirSync(folder)).flatMap((name) => unlessGone(() => [readlinkSync(`${folder}/${name}`)]));
}
