import { type Command, Option } from 'commander';
import { count, positive } from './flags.ts';
import { leaf } from './leaf.ts';

export function addServerCommands(dock: Command): void {
  const server = dock.command('server').description('The relay that apps and devices both dial');
  const add = (usage: string, about: string, name: keyof typeof import('./server.ts')) =>
    leaf(server, usage, about, async () => (await import('./server.ts'))[name]);
  const minutes = () =>
    new Option('--minutes <n>', 'how long an invitation lasts (default: a day)').argParser(positive);
  add('init <dir>', 'Write server.json, device-pairing.json and client.json', 'init')
    .option('--port <n>', 'the port to listen on (default: 7411)', count)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--url <url>', 'the address that apps and devices dial')
    .option('--cert-file <pem>', 'the TLS certificate, which any host but loopback needs')
    .option('--key-file <pem>', 'its key')
    .option('--ca-file <pem>', 'the private CA that signed it');
  add('run <server.json>', 'Run the server in the foreground', 'run');
  add('list <server.json>', 'List the apps and devices', 'list');
  add('add-app <server.json> <name>', 'Issue a credential for a new app', 'addApp').requiredOption(
    '--out <file>',
    'the client file to write',
  );
  add('invite <server.json> <name>', 'Issue a single-use invitation for a new device', 'invite')
    .requiredOption('--out <file>', 'the pairing file to write')
    .option('--app <name>', 'the app that owns the device', 'app')
    .addOption(minutes());
  add('grant <server.json> <device> <app>', 'Give a device to another app', 'grant');
  add('rotate <server.json> <name>', "Replace an app's or a device's credential", 'rotate')
    .requiredOption('--out <file>', 'the client or pairing file to write')
    .addOption(minutes());
  add('revoke <server.json> <name>', 'Remove an app or a device, and close its connections', 'revoke');
}
