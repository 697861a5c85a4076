import { readFileSync, realpathSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname } from 'node:path';

/** The package behind a `dsh` program, where npm installed it. The ACP bridge reports only a version of its own. */
export function releaseOf(program: string): { version: string; folder: string } | undefined {
  try {
    const manifest = `${findPackageJSON('@deepseek-ai/dsh', realpathSync(program))}`;
    return { version: String(JSON.parse(readFileSync(manifest, 'utf8')).version), folder: dirname(manifest) };
  } catch {
    return undefined;
  }
}
