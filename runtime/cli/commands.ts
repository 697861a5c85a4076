import { Command, InvalidArgumentError, Option } from 'commander';
import { modes } from '../protocol/run.ts';
import { addInstallCommands } from './install-commands.ts';
import { type Handler, leaf, reports } from './leaf.ts';
import { addMcpCommand } from './mcp-command.ts';
import type { Report } from './output.ts';

/** The `dock` command. */
export function dockCommand(deliver: (report: Report, json: boolean) => void): Command {
  const dock = new Command('dock').description('Run coding agents on other machines, never twice.').exitOverride();
  dock.hook('postAction', (_dock, action) => deliver(reports.get(action) as Report, action.opts().json === true));
  leaf(
    dock,
    'up',
    'Run a local server and daemon for the current folder',
    async () => (await import('./up.ts')).up,
  ).option('--state <dir>', 'where to keep their state, outside this folder (default: under ~/.local/state/seatrial/)');
  addServerCommands(dock.command('server').description('The relay that apps and devices both dial'));
  addDaemonCommands(dock.command('daemon').description('The program that runs agents on a device'));
  addClientCommands(dock.command('client').description('Start, watch and answer runs'));
  addMcpCommand(dock);
  return dock;
}

function addServerCommands(server: Command): void {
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

function addDaemonCommands(daemon: Command): void {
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

function addClientCommands(client: Command): void {
  const from =
    <M extends Record<K, Handler>, K extends string>(load: () => Promise<M>, name: K) =>
    async () =>
      (await load())[name];
  const onDevice = (verb: string, about: string, handler: () => Promise<Handler>) =>
    leaf(client, `${verb} <client.json>`, about, handler).option(
      '--node-id <id>',
      'the device, when there are several',
    );
  const onRun = (verb: string, about: string, handler: () => Promise<Handler>) =>
    onDevice(verb, about, handler)
      .option('--receipt <file>', "the run's receipt")
      .option('--run-id <uuid>', "the run's id");
  const watching = (command: Command) =>
    command
      .addOption(
        new Option(
          '--approvals <how>',
          'ask at the terminal, deny, or wait for `approve` (default: ask; with no terminal, `run` denies and `wait` waits)',
        ).choices(['ask', 'deny', 'wait']),
      )
      .option('--tools <module>', 'a module whose default export holds tools for the agent');
  const plain = () => import('./client.ts');
  const runs = () => import('./client-run.ts');
  const doctors = () => import('./client-doctor.ts');

  leaf(client, 'nodes <client.json>', "List this app's devices", from(plain, 'nodes'));
  onDevice('inventory', "List a device's agents, capabilities and models", from(plain, 'inventory')).addOption(probe());
  onDevice('doctor', 'Check the way to a device, with a next step for each fault', from(doctors, 'doctor')).addOption(
    probe(),
  );
  onDevice('test', "Do two turns. This uses the agent's model", from(doctors, 'test'))
    .addOption(provider())
    .option('--approval', 'also raise an approval, and deny it');
  watching(onRun('run', 'Run a prompt, at most once, and wait for its end', from(runs, 'run')))
    .option('--prompt <text>', 'the prompt')
    .option('--prompt-file <file>', 'a file that holds the prompt, or - for standard input')
    .addOption(provider())
    .option('--session <key>', 'continue the conversation with this key, or begin it')
    .option('--model <id>', 'one of the models in `inventory`')
    .option('--effort <id>', 'one of the efforts in `inventory`')
    .addOption(new Option('--mode <mode>', "narrow the owner's permission mode").choices(modes))
    .option('--file <path>', 'upload a file or a folder; may be repeated', repeated)
    .option('--skill <dir>', 'upload a folder that holds a SKILL.md; may be repeated', repeated)
    .option('--outputs', 'give the agent a folder for `collect`, even without --file');
  onRun('status', "Show a run's state, and what it waits for", from(plain, 'status'));
  watching(onRun('wait', 'Watch a run until it ends', from(runs, 'wait')));
  onRun('events', "List a run's events", from(plain, 'events')).option(
    '--after <seq>',
    'start after this number',
    count,
  );
  onRun('cancel', 'Stop a run, and wait until that is confirmed', from(plain, 'cancel'));
  onRun('steer', 'Add text to the turn that is running', from(plain, 'steer')).requiredOption(
    '--text <text>',
    'what to add',
  );
  onRun('approve', 'Answer an approval', from(plain, 'approve'))
    .requiredOption('--id <id>', "the approval's id, from `status`")
    .option('--option <optionId>', 'one of the options that the agent offered')
    .option('--deny', 'deny it');
  onRun('reply', "Answer an agent's form or link", from(plain, 'reply'))
    .requiredOption('--id <id>', "the question's id, from `status`")
    .addOption(
      new Option('--action <action>', 'what to do with it')
        .choices(['accept', 'decline', 'cancel'])
        .makeOptionMandatory(),
    )
    .option('--content <json>', "the form's values", json);
  onRun('reconcile', "Look an unknown run up in the agent's own record", from(plain, 'reconcile'));
  onRun('acknowledge', 'Accept that a run stays unknown, so that its session can go on', from(plain, 'acknowledge'));
  onRun('collect', "List a run's output files, and save them with --out", from(plain, 'collect')).option(
    '--out <dir>',
    'save them in this folder',
  );
  onRun('release', "Delete a run's files from the device", from(plain, 'release'));
  onDevice('forget', 'Delete a session and its runs from the device', from(plain, 'forget')).requiredOption(
    '--session <key>',
    'its key',
  );
}

const probe = () => new Option('--probe', 'also start each agent and open ACP; no prompt is sent');
const provider = () => new Option('--provider <key>', 'the agent, when it is not the default one');
const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function positive(text: string): number {
  if (!(Number(text) > 0 && Number(text) < 1e8)) throw new InvalidArgumentError('It must be a number above zero.');
  return Number(text);
}

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('It must be JSON.');
  }
}
