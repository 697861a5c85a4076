import type { Command } from 'commander';
import type { AcceptBundleOptions } from '../../bundle/accept/accept-bundle.ts';
import type { BundleOptions } from '../../bundle/build.ts';

export function addBundleCommands(seatrial: Command): void {
  seatrial
    .command('bundle <dir>')
    .description('Write an offline package into a new folder, and the same as <dir>.tar.gz')
    .option('--no-agents', 'leave Codex out')
    .option('--key <file>', 'sign it with this private key, so that the archive holds the signature too')
    .action(async (folder: string, options: BundleOptions) => {
      await (await import('../../bundle/build.ts')).buildBundle(folder, options);
    });

  seatrial
    .command('accept-bundle [dir|archive]')
    .description("Check a bundle's digests, then try a copy of it. From inside a bundle, the default is that bundle")
    .option('--offline', 'never touch a login: leave the live matrix out')
    .option('--yes', 'run the live matrix, which spends quota, without asking')
    .option('--verify-only', 'stop after the digests')
    .option('--key <pub>', 'it must be signed with this key')
    .option('--out <dir>', 'a new folder for the evidence (default: under .local/evidence/)')
    .action(async (source: string | undefined, options: AcceptBundleOptions) => {
      process.exitCode = await (await import('../../bundle/accept/accept-bundle.ts')).acceptBundle(source, options);
    });
}
