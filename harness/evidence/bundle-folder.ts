import { join } from 'node:path';
import { checksumsFile, signatureFile } from '../../runtime/platform/attestation.ts';
import { readTextFile } from '../../runtime/platform/text-file.ts';
import { UsageError } from '../cli/usage-error.ts';
import { findAltered, parseChecksums } from './checksums.ts';
import { evidenceLimits } from './stored-folder.ts';
import { listFiles } from './subject.ts';

/** The text of a bundle's `SHA256SUMS`, once every file in it has been seen to match. */
export function readBundleChecksums(folder: string): string {
  const file = join(folder, checksumsFile);
  const text = readTextFile(file, evidenceLimits.fileBytes);
  const digests = parseChecksums(text, file);
  const extra = listFiles(folder).find((name) => !digests.has(name) && ![checksumsFile, signatureFile].includes(name));
  if (extra) throw new UsageError(`${join(folder, extra)} is extra: ${checksumsFile} does not list it.`);
  const altered = findAltered(folder, digests);
  if (altered) throw new UsageError(`${join(folder, altered)} is not as ${checksumsFile} has it.`);
  return text;
}
