import type { Command } from 'commander';

export function addEvidenceCommands(parent: Command): void {
  parent
    .command('keygen <prefix>')
    .description('Write a signing key as PREFIX.key, and its public half as PREFIX.pub')
    .action(async (prefix: string) => (await import('../evidence/sign.ts')).keygen(prefix));

  parent
    .command('sign <dir>')
    .description('Sign a bundle')
    .requiredOption('--key <file>', 'the .key file of `keygen`')
    .action(async (folder: string, { key }) => (await import('../evidence/sign.ts')).sign(folder, key));
}
