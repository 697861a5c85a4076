import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { findExecutable } from '../../runtime/platform/executables.ts';

const installed = join(import.meta.dirname, '..', '..', '.local', 'tools', 'gitleaks');

export interface Leak {
  /** Its name in the folder that was scanned. */
  file: string;
  line: number;
  endLine: number;
  rule: string;
}

export function findGitleaks({ GITLEAKS, PATH } = process.env): string {
  const found = GITLEAKS
    ? findExecutable(resolve(GITLEAKS))
    : findExecutable('gitleaks', [installed, PATH].join(delimiter));
  if (found) return found;
  throw new Error(
    `There is no gitleaks ${GITLEAKS ? `at ${GITLEAKS}` : 'on the PATH'}.\n` +
      'On Debian, scripts/install-gitleaks puts a pinned one under .local/. Elsewhere, install version 8 with your\n' +
      'package manager (such as `brew install gitleaks`), or set GITLEAKS to its path.',
  );
}

/** Scans a folder of plain files with gitleaks' own rules. No value leaves gitleaks. */
export function runGitleaks(program: string, folder: string, report: string): Leak[] {
  // That it found nothing proves nothing, unless it is seen to find this.
  writeFileSync(join(folder, 'canary'), `ghp_${randomBytes(27).toString('base64').replace(/\W/g, 'x')}\n`);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GITLEAKS_')));
  const flags = ['--no-git', '--redact', '--no-banner', '--exit-code', '0', '--report-format', 'json'];
  const { status, signal, error, stderr } = spawnSync(program, ['detect', ...flags, '--report-path', report], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  if (status !== 0 || !existsSync(report))
    throw new Error(
      `gitleaks gave no report (${error?.message ?? signal ?? `exit ${status}`}). ${stderr?.slice(-500) ?? ''}`,
    );
  const found: { File: string; StartLine: number; EndLine: number; RuleID: string }[] =
    JSON.parse(readFileSync(report, 'utf8')) ?? [];
  const leaks = found.map(({ File, StartLine, EndLine, RuleID }) => ({
    file: basename(File),
    line: StartLine,
    endLine: EndLine,
    rule: RuleID,
  }));
  if (!leaks.some(({ file }) => file === 'canary')) throw new Error('gitleaks missed a token that was planted for it.');
  return leaks.filter(({ file }) => file !== 'canary');
}
