import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { sha256 } from '../../protocol/digest.ts';
import { DockError } from '../../protocol/errors.ts';
import type { DaemonConfig } from '../config.ts';

/** The system's own way to start one device's daemon at login, and again after a crash. */
export interface ServiceManager {
  name: string;
  file: string;
  /** A link to `file` that switches it on, where the file alone does not. */
  link?: string;
  /** `path` is the PATH to give it: a manager's own is too bare to find an agent on. */
  describe(argv: string[], path: string): string;
  isActive(): boolean;
  start(): void;
}

type Device = Pick<DaemonConfig, 'nodeId' | 'home'>;

export function managerFor({ nodeId, home }: Device, platform = process.platform): ServiceManager | undefined {
  // Two devices of one user may have the same name at different servers.
  const name = `dock-${nodeId}-${sha256(home).slice(0, 8)}`;
  if (platform === 'linux') return systemd(`${name}.service`);
  return platform === 'darwin' ? launchd(`seatrial.${name}`) : undefined;
}

function systemd(unit: string): ServiceManager {
  const { XDG_CONFIG_HOME: configHome = '' } = process.env;
  const file = join(isAbsolute(configHome) ? configHome : join(homedir(), '.config'), 'systemd', 'user', unit);
  const quote = (word: string) => JSON.stringify(word).replaceAll('%', '%%');
  return {
    name: 'systemd',
    file,
    link: join(dirname(file), 'default.target.wants', unit),
    describe: (argv, path) => `[Unit]
Description=Seatrial dock daemon

[Service]
ExecStart=${argv.map((word) => quote(word).replaceAll('$', () => '$$')).join(' ')}
Environment=${quote(`PATH=${path}`)}
Restart=on-failure
RestartSec=5
# Only the daemon gets the SIGTERM, so that it can cancel its runs and store their outcomes.
KillMode=mixed
UMask=0077

[Install]
WantedBy=default.target
`,
    isActive: () => run('systemctl', '--user', 'is-active', unit).status === 0,
    start() {
      succeed('systemctl', '--user', 'daemon-reload');
      succeed('systemctl', '--user', 'restart', unit);
    },
  };
}

function launchd(label: string): ServiceManager {
  const file = join(homedir(), 'Library', 'LaunchAgents', `${label}.plist`);
  const domain = `gui/${process.getuid?.()}`;
  const print = () => run('launchctl', 'print', `${domain}/${label}`);
  const string = (text: string) => `<string>${text.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`)}</string>`;
  return {
    name: 'launchd',
    file,
    describe: (argv, path) => `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${string(label)}
  <key>ProgramArguments</key><array>${argv.map(string).join('')}</array>
  <key>EnvironmentVariables</key><dict><key>PATH</key>${string(path)}</dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>Umask</key><integer>63</integer>
</dict>
</plist>
`,
    isActive: () => /^\s*pid = \d+/m.test(print().stdout ?? ''),
    start() {
      if (print().status !== 0) succeed('launchctl', 'bootstrap', domain, file);
      succeed('launchctl', 'kickstart', '-k', `${domain}/${label}`);
    },
  };
}

function run(command: string, ...args: string[]) {
  return spawnSync(command, args, { encoding: 'utf8', timeout: 60_000 });
}

function succeed(command: string, ...args: string[]): void {
  const { status, stderr, error } = run(command, ...args);
  if (status === 0) return;
  throw new DockError('unsupported', `\`${command} ${args.join(' ')}\` failed: ${error?.message ?? stderr.trim()}`);
}
