import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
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
import { parseOrEmpty } from '../witnesses/looks.ts';
import { requireUndisputed } from './audit.ts';
import { readBundleChecksums } from './bundle-folder.ts';
import { testResultOf } from './statement.ts';
import { evidenceLimits } from './stored-folder.ts';

export function keygen(prefix: string): void {
  const key = writeKeyPair(prefix);
  console.log(printable(`Wrote ${prefix}.key (keep it secret) and ${prefix}.pub.\nKey: ${fingerprint(key)}`));
}

/** Signs an evidence folder or a bundle, after checking it. */
export function sign(folder: string, keyFile: string): void {
  const key = readPrivateKey(keyFile);
  const isBundle = existsSync(join(folder, 'release.json')) && !existsSync(join(folder, 'evidence.json'));
  const { checksums, statement } = isBundle ? describeBundle(folder) : describeEvidence(folder);
  signFolder(folder, checksums, statement, key);
  const what = isBundle ? 'a release' : statement.predicate.result;
  console.log(printable(`Signed as ${what}: ${join(folder, signatureFile)}\nKey: ${fingerprint(key)}`));
}

function describeEvidence(folder: string): { checksums: string; statement: Statement } {
  const found = requireUndisputed(folder);
  return { checksums: found.folder.checksums, statement: testResultOf(found) };
}

function describeBundle(folder: string): { checksums: string; statement: Statement } {
  const checksums = readBundleChecksums(folder);
  const text = readTextFile(join(folder, 'release.json'), evidenceLimits.lineBytes);
  const { version } = Object(parseOrEmpty(text));
  const statement = {
    subject: [{ name: 'release.json', digest: { sha256: sha256(text) } }],
    predicateType: 'https://in-toto.io/attestation/release/v0.1',
    predicate: { purl: `pkg:generic/seatrial${version ? `@${encodeURIComponent(version)}` : ''}` },
  };
  return { checksums, statement };
}
