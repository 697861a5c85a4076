import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { signatureFile } from '../../runtime/platform/attestation.ts';
import { printable } from '../../runtime/platform/terminal.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { renderReports } from '../reporters/reports.ts';
import { requireIntact } from './audit.ts';
import { parseChecksums } from './checksums.ts';
import { assertOutside } from './merge.ts';
import { writeChecksums, writeReports } from './write.ts';

/** Writes the reports afresh from evidence that is otherwise intact: into the folder itself, or into `out`. */
export function report(path: string, out?: string): void {
  const { folder, evidence, exhibits } = requireIntact(path, { spareReports: true });
  const reports = renderReports(evidence, exhibits);
  const listed = parseChecksums(folder.checksums, path);
  const changesDigests =
    out === undefined && Object.entries(reports).some(([name, text]) => listed.get(name) !== sha256(text));
  if (changesDigests && folder.has(signatureFile))
    throw folder.refusal('it is signed with other reports than these. Give --out, to leave it as it is.');
  if (out !== undefined) {
    assertOutside(out, [path]);
    mkdirSync(out, { recursive: true });
  }
  writeReports(out ?? path, reports);
  if (changesDigests) writeChecksums(path);
  console.log(
    printable(
      Object.keys(reports)
        .map((name) => join(out ?? path, name))
        .join('\n'),
    ),
  );
}
