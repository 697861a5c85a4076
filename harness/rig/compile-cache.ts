import { globSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { compileCacheFolder } from '../../runtime/platform/compile-cache.ts';
import { distFolder } from '../../runtime/platform/installation.ts';

const rigsFolder = '.local/compiled';
/** About 30 MB. */
export const mostEntries = 2000;

/**
 * Rigs share Node's cache of compiled code, and nothing else. Node uses an entry only for the very source that it was
 * made from. A changed copy of the artifact is used once, so it gets none.
 */
export function compileCache(artifact: string): Record<string, string> {
  return artifact === distFolder ? { NODE_COMPILE_CACHE: resolve(rigsFolder) } : { NODE_DISABLE_COMPILE_CACHE: '1' };
}

/** Node never removes an entry, and each build and each trial installation adds its own. */
export async function emptyFullCaches(): Promise<void> {
  for (const cwd of [rigsFolder, compileCacheFolder]) {
    // Another run may be writing to it.
    if (cwd && globSync('*/*', { cwd }).length > mostEntries) await rm(cwd, { recursive: true }).catch(() => {});
  }
}
