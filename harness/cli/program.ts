import { CommanderError } from 'commander';
import { explainFileError } from '../../runtime/platform/file-errors.ts';
import { readBuildInfo } from '../../runtime/platform/installation.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { DockError, messageOf } from '../../runtime/protocol/errors.ts';
import { seatrialCommand } from './commands.ts';
import { exitCodes } from './exit-codes.ts';
import { UsageError } from './usage-error.ts';

// A reader that has gone, such as `head`, must not keep the rigs from being stopped.
process.stdout.on('error', () => {});

try {
  await seatrialCommand().version(readBuildInfo().version).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : exitCodes.badUsage;
  } else {
    const badPath = explainFileError(error);
    console.error(printable(`seatrial: ${badPath ?? messageOf(error)}`));
    const isUsersDoing = badPath || error instanceof UsageError || error instanceof DockError;
    // Otherwise the harness itself broke, so nothing is verified.
    process.exitCode = isUsersDoing ? exitCodes.badUsage : exitCodes.unverified;
  }
}
