import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from '../../runtime/platform/text-file.ts';

export const allowedFile = '.privacy-allowed';

/** The fingerprints of findings that were looked at and are harmless. History cannot be edited, so they stay. */
export function readAllowed(root: string): Set<string> {
  const file = join(root, allowedFile);
  const lines = existsSync(file) ? readTextFile(file, 2 ** 20).split('\n') : [];
  return new Set(
    lines.flatMap((line, index) => {
      if (/^\s*(#|$)/.test(line)) return [];
      const fingerprint = /^\s*([0-9a-f]{12})\s+\S/i.exec(line)?.[1];
      if (!fingerprint)
        throw new Error(`${allowedFile}:${index + 1}: expected a fingerprint, and then why it is harmless.`);
      return fingerprint.toLowerCase();
    }),
  );
}
