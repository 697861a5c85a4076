import type { Command } from 'commander';
import { leaf } from './leaf.ts';

export function addInstallCommands(daemon: Command): void {
  const add = (usage: string, about: string, name: keyof typeof import('./install.ts')) =>
    leaf(daemon, usage, about, async () => (await import('./install.ts'))[name]);
  add('install <config.json> <bundle>', 'Check a bundle, and install it behind a fixed entry point', 'install')
    .option('--key <pub>', 'this bundle and every later one must be signed with this key')
    .option('--root <dir>', 'where to keep the releases (default: <home>.install)');
  add('upgrade <config.json> <bundle>', 'Check a bundle and switch to it, unless a run is open', 'upgrade').option(
    '--key <pub>',
    'require this key from now on',
  );
  add('rollback <config.json>', 'Switch back to the release before. No data is undone', 'rollback');
  add('preflight <config.json>', 'Check that this release could take over the config and the store', 'preflight');
  add('autostart <config.json>', 'Start the installed daemon at each login, by systemd or launchd', 'autostart')
    .option('--now', 'also hand the daemon to the service manager at once')
    .option('--off', 'no longer start it at login');
}
