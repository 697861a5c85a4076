import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { signatureFile } from '../../runtime/platform/attestation.ts';
import { printableLine } from '../../runtime/platform/terminal.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { renderReports } from '../reporters/reports.ts';
import { requireIntact } from './audit.ts';
import { parseChecksums } from './checksums.ts';
import { describeDisputes } from './disputes.ts';
import { assertOutside } from './merge.ts';
import { writeChecksums, writeReports } from './write.ts';

/** Writes the reports afresh from evidence that is otherwise intact: into the folder itself, or into `out`. */
export function report(path: string, out?: string): void {
  const { folder, evidence, exhibits, disputes } = requireIntact(path, { spareReports: true });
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
  const written = Object.keys(reports).map((name) => join(out ?? path, name));
  console.log([...describeDisputes(disputes), ...written].map(printableLine).join('\n'));
}
