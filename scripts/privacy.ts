// Looks for what must not be published: in this repository and all its history, or in the folders that are named.
// Exits 1 if it finds something, and 2 if it could not look. See docs/evidence.md.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { printableLine } from '../runtime/platform/terminal.ts';
import { messageOf } from '../runtime/protocol/errors.ts';
import { readAllowed } from './privacy/allowed.ts';
import { findGitleaks } from './privacy/gitleaks.ts';
import { describeFindings, describeReview } from './privacy/report.ts';
import { scan } from './privacy/scan.ts';
import { folderItems, repositoryItems, repositoryRoot } from './privacy/sources.ts';

// pnpm runs a script at the top of the package, wherever it was typed.
const typedIn = (process.env.npm_lifecycle_event === 'check:privacy' && process.env.INIT_CWD) || '.';
const folders = process.argv.slice(2).filter((word) => word !== '--');
const stray = folders.find((path) => !statSync(resolve(typedIn, path), { throwIfNoEntry: false })?.isDirectory());
if (stray !== undefined) {
  console.error(`${printableLine(stray)} is not a folder. Unpack an archive first.`);
  console.error('Usage: pnpm check:privacy [EVIDENCE_OR_BUNDLE_FOLDER...]');
  process.exit(64);
}

const stage = mkdtempSync(join(tmpdir(), 'seatrial-privacy-'));
try {
  const gitleaks = findGitleaks();
  const root = folders.length > 0 ? undefined : repositoryRoot();
  // A folder under inspection has no say in what is excused.
  const allowed = readAllowed(root ?? join(import.meta.dirname, '..'));
  const items = root
    ? repositoryItems(root)
    : folders.values().flatMap((path) => folderItems(resolve(typedIn, path), path));
  const scanned = scan(items, gitleaks, stage);
  const findings = scanned.findings.filter(({ fingerprint }) => !allowed.has(fingerprint));
  const excused = scanned.findings.length - findings.length;
  const lines = [
    ...describeFindings(findings),
    `Looked at ${scanned.count} files${root ? ', old versions and commits' : ''}: ${findings.length} found, ${excused} allowed.`,
    '',
    ...describeReview(scanned, root),
  ];
  console.log(lines.map(printableLine).join('\n'));
  process.exitCode = findings.length > 0 ? 1 : 0;
} catch (error) {
  console.error(`Privacy was not checked. ${messageOf(error).split('\n').map(printableLine).join('\n')}`);
  process.exitCode = 2;
} finally {
  rmSync(stage, { recursive: true, force: true });
}
