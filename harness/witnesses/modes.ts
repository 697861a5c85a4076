import type { Stats } from 'node:fs';
import { lookAtAcl } from './windows/acls.ts';

/** Who may open a file, as a mode. Windows has none, so there it stands for what the ACL says: private, or open. */
export function modeOf(path: string, stats: Stats): number {
  if (process.platform !== 'win32') return stats.mode & 0o777;
  const open = stats.isDirectory() ? 0o777 : 0o666;
  return lookAtAcl(path)?.strangers.length ? open : open & 0o700;
}
