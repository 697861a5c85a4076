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

  seatrial
    .command('doctor')
    .description('Say which matrices this machine can run, and what to do about the others. It spends no quota')
    .option('--json', 'print one JSON document')
    .action(async (options: { json?: boolean }) => {
      process.exitCode = await (await import('../project/doctor.ts')).doctor(options);
    });
}
