import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { isolated, type Network, refusingProxy } from '../../harness/rig/network.ts';
import type { Verified } from '../../runtime/daemon/installation/verify.ts';

const commandMs = 300_000;
/** All that a program needs of the user's environment. Nothing here leads to a login, a cache or a registry. */
const passedOn = /^(LANG|LC_\w+|TERM|NO_COLOR|FORCE_COLOR|CI|GITHUB_ACTIONS|GITHUB_RUN_ID|GITLAB_CI|CI_PIPELINE_ID)$/;
const passedOnByWindows = /^(SystemRoot|SystemDrive|windir|ComSpec|PATHEXT|USERNAME|USERDOMAIN)$/i;

/** A check could not be made here, which says nothing against the bundle. */
export class Unverified extends Error {}

/** A checked copy of a bundle, and the bare machine that it is tried on: an empty home, empty caches, no network. */
export class Site {
  readonly bundle: Verified;
  readonly network: Network;
  readonly env: NodeJS.ProcessEnv;
  readonly #scratch: string;
  readonly #interruption: AbortSignal;

  constructor(bundle: Verified, scratch: string, interruption: AbortSignal) {
    this.bundle = bundle;
    this.#scratch = scratch;
    this.#interruption = interruption;
    const [command = '', ...args] = isolated(['true']);
    const canIsolate = process.platform === 'linux' && spawnSync(command, args).status === 0;
    this.network = canIsolate ? 'loopback-only' : 'refusing-proxy';
    const [home, temporary] = [this.folder('home'), this.folder('tmp')];
    const kept = Object.entries(process.env).filter(([name]) => passedOn.test(name) || passedOnByWindows.test(name));
    this.env = {
      ...Object.fromEntries(kept),
      ...(!canIsolate && refusingProxy),
      PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
      ...{ HOME: home, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home },
      ...{ TMPDIR: temporary, TEMP: temporary, TMP: temporary },
      npm_config_cache: this.folder('npm-cache'),
    };
  }

  /** A path in the bundle. */
  path(...parts: string[]): string {
    return join(this.bundle.root, ...parts);
  }

  /** A folder of its own in the scratch folder. */
  folder(name: string): string {
    mkdirSync(join(this.#scratch, name), { recursive: true, mode: 0o700 });
    return join(this.#scratch, name);
  }

  async run(argv: string[], cwd = this.folder('home')): Promise<{ exit: number | null; output: string }> {
    const [command = '', ...args] = this.network === 'loopback-only' ? isolated(argv) : argv;
    const options = { cwd, env: this.env, timeout: commandMs, signal: this.#interruption, windowsHide: true };
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
      });
    }
    const [exit] = await once(child, 'close');
    return { exit, output };
  }

  /** Returns what it printed. */
  async succeed(what: string, argv: string[], cwd?: string): Promise<string> {
    const { exit, output } = await this.run(argv, cwd);
    if (exit !== 0) throw new Error(`${what} failed: ${output.trim().slice(0, 2000)}`);
    return output.trim();
  }
}

export function assertSame(what: string, actual: unknown, expected: unknown): void {
  const [is, should] = [actual, expected].map((value) => JSON.stringify(value));
  if (is !== should) throw new Error(`${what} is ${is}, and should be ${should}.`);
}
