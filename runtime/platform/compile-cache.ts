import { enableCompileCache } from 'node:module';
import { join } from 'node:path';

const home = process.env.HOME ?? process.env.USERPROFILE;

/** Whoever can write it can run code. So it is not in the temporary folder, Node's default, which sandboxes leave writable. */
export const compileCacheFolder = home && join(home, '.cache', 'seatrial');

/** Has Node keep the compiled form of what is loaded from now on. */
export function keepCompiledCode(): void {
  if (compileCacheFolder) enableCompileCache(compileCacheFolder);
}
