import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checksumsFile } from '../../runtime/platform/attestation.ts';
import { readTextFile } from '../../runtime/platform/text-file.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { UsageError } from '../cli/usage-error.ts';
import { parseChecksums } from './checksums.ts';
import { evidenceLimits } from './stored-folder.ts';

/** The text of a bundle's `SHA256SUMS`, once every file in it has been seen to match. */
export function readBundleChecksums(folder: string): string {
  const file = join(folder, checksumsFile);
  const text = readTextFile(file, evidenceLimits.fileBytes);
  for (const [name, digest] of parseChecksums(text, file)) {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile() || sha256(readFileSync(path)) !== digest)
      throw new UsageError(`${path} is not as ${checksumsFile} has it.`);
  }
  return text;
}
