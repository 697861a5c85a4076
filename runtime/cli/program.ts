import { CommanderError } from 'commander';
import { readBuildInfo } from '../platform/installation.ts';
import { DockError } from '../protocol/errors.ts';
import { dockCommand } from './commands.ts';
import { print, printError, type Report } from './output.ts';

export function invoke(args: string[]): Promise<Report> {
  return new Promise((resolve, reject) => void dockCommand(resolve).parseAsync(args, { from: 'user' }).catch(reject));
}

export async function main(): Promise<void> {
  const json = process.argv.includes('--json');

  // A reader that has gone, such as `head`, is no reason to stop a daemon or to lose a run.
  process.stdout.on('error', () => {});
  process.stderr.on('error', () => {});

  try {
    await dockCommand(print).version(readBuildInfo().version).parseAsync();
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
