import { join } from 'node:path';
import { type BuildInfo, distFolder, readBuildInfo } from '../../runtime/platform/installation.ts';

/** The build that does the verifying. Scripts load this code from source, beside its build. */
export function verifierBuild(): BuildInfo {
  return readBuildInfo(import.meta.filename.endsWith('.ts') ? join(import.meta.dirname, '../../dist') : distFolder);
}
