import { type Command, CommanderError } from 'commander';
import { readBuildInfo } from '../platform/installation.ts';
import { DockError } from '../protocol/errors.ts';
import { print, printError } from './output.ts';

/** Runs the command line of this process. */
export async function runProgram(dock: Command): Promise<void> {
  const json = process.argv.includes('--json');

  // A reader that has gone, such as `head`, is no reason to stop a daemon or to lose a run.
  process.stdout.on('error', () => {});
  process.stderr.on('error', () => {});

  try {
    await dock.version(readBuildInfo().version).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) printError(error, json);
    else if (error.exitCode !== 0) {
      // Commander has already said it on stderr.
      print({ data: { error: new DockError('invalid_input', error.message) }, text: '', exitCode: 64 }, json);
    }
    // Whatever a failed start had opened must not keep the process alive.
    process.stdout.write('', () => process.exit());
  }
}
