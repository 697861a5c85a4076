import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  checksumsFile,
  fingerprint,
  readPrivateKey,
  type Statement,
  signatureFile,
  signFolder,
  writeKeyPair,
} from '../../runtime/platform/attestation.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { readTextFile } from '../../runtime/platform/text-file.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { UsageError } from '../cli/usage-error.ts';
import { parseOrEmpty } from '../witnesses/looks.ts';
import { parseChecksums } from './checksums.ts';

export function keygen(prefix: string): void {
  const key = writeKeyPair(prefix);
  console.log(printable(`Wrote ${prefix}.key (keep it secret) and ${prefix}.pub.\nKey: ${fingerprint(key)}`));
}

export function sign(folder: string, keyFile: string): void {
  const key = readPrivateKey(keyFile);
  if (!existsSync(join(folder, 'release.json'))) throw new UsageError(`${folder} has no release.json.`);
  const checksums = readTextFile(join(folder, checksumsFile), 64 * 1024 * 1024);
  signFolder(folder, checksums, releaseStatement(folder, checksums), key);
  console.log(printable(`Wrote ${join(folder, signatureFile)}.\nKey: ${fingerprint(key)}`));
}

function releaseStatement(folder: string, checksums: string): Statement {
  for (const [path, digest] of parseChecksums(checksums)) {
    if (!existsSync(join(folder, path)) || sha256(readFileSync(join(folder, path))) !== digest)
      throw new UsageError(`${path} is not as ${checksumsFile} has it, so nothing was signed.`);
  }
  const text = readFileSync(join(folder, 'release.json'), 'utf8');
  const { version } = Object(parseOrEmpty(text));
  return {
    subject: [{ name: 'release.json', digest: { sha256: sha256(text) } }],
    predicateType: 'https://in-toto.io/attestation/release/v0.1',
    predicate: { purl: `pkg:generic/seatrial${version ? `@${encodeURIComponent(version)}` : ''}` },
  };
}
