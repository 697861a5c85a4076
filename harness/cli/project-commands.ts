import type { Command } from 'commander';

export function addProjectCommands(seatrial: Command): void {
  seatrial
    .command('init')
    .description('Write a first scenario and a matrix into this folder')
    .action(async () => (await import('../project/init.ts')).init());

  seatrial
    .command('lint')
    .description("Check this folder's matrices/ and scenarios/, and the code that they name, without running a trial")
    .action(async () => (await import('../project/lint.ts')).lint());
}
