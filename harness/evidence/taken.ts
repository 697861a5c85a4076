import { existsSync, readdirSync, statSync } from 'node:fs';

/** Whether something other than an empty folder is at this path. */
export function isTaken(path: string): boolean {
  return existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0);
}
