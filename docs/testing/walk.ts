import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { emptyFolder, usersEnv } from '../../bundle/testing/commands.ts';
import { isolated } from '../../harness/rig/network.ts';
import { root } from '../../harness/testing/cli.ts';

export interface Walk {
  /** The manual's commands, between those that stand for what the reader has or does by hand. */
  script: string;
  /** What the reader has written before. */
  files?: Record<string, string>;
  /** It runs with only loopback, in a home whose Codex is aimed at the scripted model. */
  hasLogin?: boolean;
  prints: RegExp;
}

const [unshare = '', ...probe] = isolated(['true']);
export const canIsolate = spawnSync(unshare, probe).status === 0;

/** What the reader would leave running in another terminal. It is up once it has printed a line. */
const lasting = /^(npx )?dock (up|server run)\b/gm;
const prelude = `set -euo pipefail
leave() { exec {said}< <(exec "$@"); read -r -u "$said" line; echo "$line"; }`;

/** Runs a walk in a shell that stops at the first failure, and returns what it printed. */
export async function walk({ script, files = {}, hasLogin }: Walk, cwd: string, checkout = root): Promise<string> {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const typed = script
    .replace(lasting, 'leave $&')
    .replaceAll('dock.example.com', 'localhost')
    .replaceAll('/path/to/seatrial', checkout);
  const shell = ['bash', '-c', `${prelude}\n${typed}`];
  const path = [linkCommands(), dirname(process.execPath), process.env.PATH].join(':');
  const env = { ...(hasLogin ? { HOME: emptyFolder() } : usersEnv()), PATH: path, CHECKOUT: checkout, NO_COLOR: '1' };
  const withModel = [process.execPath, join(import.meta.dirname, 'with-model.ts'), ...shell];
  const [command = '', ...args] = hasLogin ? isolated(withModel) : shell;
  const child = spawn(command, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = Promise.all([text(child.stdout), text(child.stderr)]);
  const [exit] = await once(child, 'exit');
  // Ends what was left running. It fails if there is nothing.
  spawnSync('bash', ['-c', `kill -- -${child.pid}`]);
  const [stdout, stderr] = await printed;
  if (exit !== 0) throw new Error(`The walk ended with ${exit}:\n${typed}\n\n${stdout}\n${stderr}`);
  return stdout;
}

function linkCommands(): string {
  const bin = emptyFolder();
  for (const name of ['seatrial', 'dock']) symlinkSync(join(root, 'dist', `${name}.js`), join(bin, name));
  return bin;
}
