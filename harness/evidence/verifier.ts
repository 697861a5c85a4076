import { join } from 'node:path';
import { distFolder, readBuildInfo } from '../../runtime/platform/installation.ts';
import type { Evidence } from './schema.ts';

/**
 * Whether the code that is verifying also made the evidence. Only then must every word agree: another build may have
 * other checks, counters, sentences and reports. The version alone does not tell, since many commits share one.
 */
export function isOfThisBuild({ subject }: Evidence): boolean {
  // Scripts load this code from source, beside its build.
  const own = readBuildInfo(
    import.meta.filename.endsWith('.ts') ? join(import.meta.dirname, '../../dist') : distFolder,
  );
  const isOfThisCommit = own.revision !== null && subject.revision === own.revision && !subject.dirty && !own.dirty;
  return subject.artifact.sha256 === own.sha256 || isOfThisCommit;
}
