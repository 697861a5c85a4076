import { type Command, Option } from 'commander';
import { modes } from '../protocol/run.ts';
import { count, json, probe, provider, repeated } from './flags.ts';
import { type Handler, leaf } from './leaf.ts';

export function addClientCommands(dock: Command): void {
  const client = dock.command('client').description('Start, watch and answer runs');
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
  watching(onDevice('run', 'Run a prompt, at most once, and wait for its end', from(runs, 'run')))
    .option('--receipt <file>', 'where to write its receipt. The same receipt and input again joins the run')
    .option('--run-id <uuid>', 'an id of your own. The same id and input joins the run')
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
