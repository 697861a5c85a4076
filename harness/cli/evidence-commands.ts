import { type Command, InvalidArgumentError, Option } from 'commander';
import type { AttestOptions } from '../evidence/attest.ts';
import type { VerifyOptions } from '../evidence/verify.ts';
import { exitCodes } from './exit-codes.ts';

const artifactHelp = 'a built dist/ folder, a package with one, or a bundle';

export function addEvidenceCommands(parent: Command): void {
  parent
    .command('verify <dirs...>')
    .description('Judge evidence again from its histories, offline. Exits 0 only if it is intact and passed')
    .option('--revision <sha>', 'it must be of this commit, with a clean tree', commit)
    .option('--artifact <dir>', `it must be of these bytes: ${artifactHelp}`)
    .option('--key <pub>', 'it must be signed with this key')
    .option('--checks <files...>', "run your own copy of a project's checks on every history")
    .option('--require <matrices...>', 'together the folders must fill every cell of these matrices')
    .action(async (folders: string[], options: VerifyOptions) => {
      process.exitCode = exitCodes[(await import('../evidence/verify.ts')).verify(folders, options)];
    });

  parent
    .command('merge <dirs...>')
    .description('Join shards, or the matrices of several machines, into one evidence folder')
    .requiredOption('--out <dir>', 'a new folder', someText)
    .action(async (folders: string[], { out }) => {
      process.exitCode = exitCodes[(await import('../evidence/merge.ts')).merge(folders, out)];
    });

  parent
    .command('diff <before> <after>')
    .description('Show what changed between two evidence folders. Exits 1 if a result got worse')
    .action(async (before: string, after: string) => {
      process.exitCode = (await import('../evidence/diff.ts')).diff(before, after) ? 1 : 0;
    });

  parent
    .command('report <dir>')
    .description('Write the HTML, JUnit and Markdown reports afresh from the histories')
    .option('--out <dir>', 'write them here, and leave the evidence as it is', someText)
    .action(async (folder: string, { out }) => (await import('../evidence/report.ts')).report(folder, out));

  parent
    .command('attest <dir> <check>')
    .description("Record a person's outcome of one of the matrix's manual checks")
    .addOption(new Option('--outcome <outcome>', 'what was found').choices(['passed', 'failed']).makeOptionMandatory())
    .requiredOption('--by <name>', 'who answers for it', someText)
    .option('--note <text>', 'what was done, and where', someText)
    .option('--artifact <dir>', `what was tried, which must be the evidence's subject: ${artifactHelp}`)
    .action(async (folder: string, id: string, options: AttestOptions) =>
      (await import('../evidence/attest.ts')).attest(folder, id, options),
    );

  parent
    .command('keygen <prefix>')
    .description('Write a signing key as PREFIX.key, and its public half as PREFIX.pub')
    .action(async (prefix: string) => (await import('../evidence/sign.ts')).keygen(prefix));

  parent
    .command('sign <dir>')
    .description('Check an evidence folder or a bundle, and sign it')
    .requiredOption('--key <file>', 'the .key file of `keygen`')
    .action(async (folder: string, { key }) => (await import('../evidence/sign.ts')).sign(folder, key));
}

function commit(text: string): string {
  if (/^[0-9a-f]{40}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('It must be a whole commit id, as `git rev-parse HEAD` prints it.');
}

function someText(text: string): string {
  if (text.trim() !== '' && text.length <= 2000) return text;
  throw new InvalidArgumentError('It must have from 1 to 2000 characters.');
}
