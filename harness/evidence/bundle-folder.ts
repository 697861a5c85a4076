import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checksumsFile, signatureFile } from '../../runtime/platform/attestation.ts';
import { readTextFile } from '../../runtime/platform/text-file.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { UsageError } from '../cli/usage-error.ts';
import { parseChecksums } from './checksums.ts';
import { evidenceLimits } from './stored-folder.ts';
import { listFiles } from './subject.ts';

/** The text of a bundle's `SHA256SUMS`, once every file in it has been seen to match. */
export function readBundleChecksums(folder: string): string {
  const file = join(folder, checksumsFile);
  const text = readTextFile(file, evidenceLimits.fileBytes);
  const digests = parseChecksums(text, file);
  const extra = listFiles(folder).find((name) => !digests.has(name) && ![checksumsFile, signatureFile].includes(name));
  if (extra) throw new UsageError(`${join(folder, extra)} is extra: ${checksumsFile} does not list it.`);
  for (const [name, digest] of digests) {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile() || sha256(readFileSync(path)) !== digest)
      throw new UsageError(`${path} is not as ${checksumsFile} has it.`);
  }
  return text;
}
