import { CommanderError } from 'commander';
import { readBuildInfo } from '../../runtime/platform/installation.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { DockError, messageOf } from '../../runtime/protocol/errors.ts';
import { seatrialCommand } from './commands.ts';
import { UsageError } from './usage-error.ts';

const badUsage = 64;
/** The harness itself broke, so nothing is verified. */
const unverified = 2;

// A reader that has gone, such as `head`, must not keep the rigs from being stopped.
process.stdout.on('error', () => {});

try {
  await seatrialCommand().version(readBuildInfo().version).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : badUsage;
  } else {
    console.error(printable(`seatrial: ${messageOf(error)}`));
    process.exitCode = error instanceof UsageError || error instanceof DockError ? badUsage : unverified;
  }
}
