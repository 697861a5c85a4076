import { mkdirSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { distFolder, readBuildInfo } from '../../runtime/platform/installation.ts';

let folder: string | undefined;

/**
 * Rigs share Node's cache of compiled code, and nothing else. Node uses an entry only for the very source that it was
 * made from. A changed copy of the artifact is used once, so it gets none.
 */
export function compileCache(artifact: string): Record<string, string> {
  if (artifact !== distFolder) return { NODE_DISABLE_COMPILE_CACHE: '1' };
  folder ??= replaceOlder(resolve('.local/compiled'), readBuildInfo().sha256.slice(0, 16));
  return { NODE_COMPILE_CACHE: folder };
}

function replaceOlder(parent: string, name: string): string {
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  // Another run may still be writing to it.
  for (const older of readdirSync(parent).filter((found) => found !== name))
    rm(join(parent, older), { recursive: true }).catch(() => {});
  return join(parent, name);
}
