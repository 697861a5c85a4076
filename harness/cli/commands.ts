import { Command, InvalidArgumentError, Option } from 'commander';
import { help } from '../../runtime/cli/help.ts';
import type { AcceptOptions } from '../accept/options.ts';
import { defaultCaps } from '../live/budget.ts';
import { addAgentCommands } from './agent-commands.ts';
import { addBundleCommands } from './bundle-commands.ts';
import { addEvidenceCommands } from './evidence-commands.ts';
import { addProjectCommands } from './project-commands.ts';

const acceptHelp = `
Examples:
  seatrial accept receipt/sigkill
  seatrial accept --matrix deterministic --shard 1/2 --out .local/shard-1
  seatrial accept --agent-command "node my-agent.js --acp"

It exits 1 if something failed, else 2 if something is unverified or nothing
passed, else 0. Bad usage or a bad file is 64.`;

/** The `seatrial` command. Each handler is loaded only when its command is run. */
export function seatrialCommand(): Command {
  const seatrial = new Command('seatrial')
    .description('Prove that a remote coding-agent runtime keeps its promises.')
    .configureHelp(help)
    .exitOverride();

  seatrial
    .command('accept [paths...]')
    .description("Run a matrix's scenarios, or those at the given files, folders or ids, and write the evidence")
    .option('--matrix <name|file>', "the matrix (default: this platform's Codex matrix)")
    .option('--out <dir>', 'a new folder for the evidence (default: under .local/evidence/)')
    .option('--grep <text>', 'only scenarios with this in their id or title')
    .option('--tag <tag>', 'only scenarios with this tag; may be repeated', (tag, tags: string[] = []) => [
      ...tags,
      tag,
    ])
    .option('--list', 'list what would run')
    .option('--jobs <n>', 'scenarios at once (default: one more than there are cores)', wholeNumber(1, 256))
    .option('--shard <i/n>', 'run the i-th of n equal parts', shard)
    .option('--repeat <n>', 'run everything n times, each with the next seed', wholeNumber(1, 10_000), 1)
    .option('--seed <n>', 'the seed of random schedules', wholeNumber(0, 2 ** 31), 1)
    .option('--last-failed', 'only what did not pass the last time')
    .addOption(
      new Option('--model <kind>', "`live` uses your own agent's login, and spends your quota").choices([
        'scripted',
        'live',
      ]),
    )
    .option(
      '--max-turns <n>',
      `with a live model: stop at so many turns (default: ${defaultCaps.turns})`,
      wholeNumber(1, 10_000),
    )
    .option(
      '--max-tokens <n>',
      `with a live model: stop at so many tokens (default: ${defaultCaps.tokens})`,
      wholeNumber(1, 10 ** 10),
    )
    .option('--max-minutes <n>', `with a live model: stop after so long (default: ${defaultCaps.minutes})`, minutes)
    .option('--agent-path <file>', "try this program in place of the matrix's pinned agent")
    .addOption(
      new Option('--agent-command <line>', 'try the ACP agent that this command starts').conflicts([
        'agentPath',
        'dock',
        'mutants',
      ]),
    )
    .addOption(
      new Option(
        '--dock <client.json>',
        "try a deployed server and device from an app's side; this uses that device's model",
      ).conflicts(['sweep', 'mutants', 'fault', 'agentPath', 'model']),
    )
    .option('--sweep', 'run each scenario again with a fault at every write and send')
    .addOption(new Option('--fault <fault>', 'replay one fault of a sweep').conflicts('sweep'))
    .addOption(
      new Option(
        '--mutants',
        'plant known defects in copies of the runtime, and require that each is caught',
      ).conflicts(['sweep', 'fault', 'repeat']),
    )
    .addHelpText('after', acceptHelp)
    .action(async (paths: string[], options: AcceptOptions) => {
      // This starts the process anew, so it comes before the rest is loaded.
      const { enterIsolation } = await import('../rig/network.ts');
      const network = options.list || options.dock || options.model === 'live' ? 'host' : enterIsolation();
      process.exitCode = await (await import('../accept/accept.ts')).accept(paths, options, network);
    });

  addEvidenceCommands(seatrial);
  addBundleCommands(seatrial);
  addAgentCommands(seatrial);
  addProjectCommands(seatrial);
  return seatrial;
}

function wholeNumber(least: number, most: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function minutes(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= 1440) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0, and at most 1440.');
}

function shard(text: string): AcceptOptions['shard'] {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('It must be like 2/3, counting from 1.');
}
