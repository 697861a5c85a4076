import type { Command } from 'commander';
import { count, probe, provider } from './flags.ts';
import { addInstallCommands } from './install-commands.ts';
import { leaf } from './leaf.ts';

export function addDaemonCommands(dock: Command): void {
  const daemon = dock.command('daemon').description('The program that runs agents on a device');
  const add = (usage: string, about: string, name: keyof typeof import('./daemon.ts')) =>
    leaf(daemon, usage, about, async () => (await import('./daemon.ts'))[name]);
  add('init', 'Write <home>/config.json from an invitation', 'init')
    .requiredOption('--cwd <dir>', 'the workspace that agents work in')
    .requiredOption('--home <dir>', 'the state folder, outside the workspace')
    .requiredOption('--pairing <file>', 'the pairing file from the server')
    .option('--ca-file <pem>', "a private CA to verify the server's certificate with");
  add('pair <config.json>', 'Take a new credential after a rotation', 'pair').requiredOption(
    '--pairing <file>',
    'the new pairing file',
  );
  add('run <config.json>', 'Run the daemon in the foreground', 'run');
  add('start <config.json>', 'Start the daemon in the background, and return once it is up', 'start');
  add('stop <config.json>', 'Cancel its runs, end its agents and stop it', 'stop');
  add('status <config.json>', 'Say whether it is running and connected. Exits 1 if it is not running', 'status');
  leaf(
    daemon,
    'doctor <config.json>',
    'Check the device, with a next step for each fault',
    async () => (await import('./daemon-doctor.ts')).doctor,
  ).addOption(probe());
  add('logs <config.json>', 'Print the end of its log', 'logs').option('--lines <n>', 'how many lines', count, 100);
  add('self-test <config.json>', 'Have an agent echo a word. This uses its model', 'selfTest').addOption(provider());
  addInstallCommands(daemon);
}
