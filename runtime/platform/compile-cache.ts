import { enableCompileCache } from 'node:module';
import { join } from 'node:path';

/**
 * Has Node keep the compiled form of what is loaded from now on. Whoever can write the cache can run code, so it is not
 * in the temporary folder, which is Node's default and which sandboxes leave writable.
 */
export function keepCompiledCode(): void {
  const home = process.env.HOME ?? process.env.USERPROFILE;
  if (home) enableCompileCache(join(home, '.cache', 'seatrial'));
}
