import { DockError } from './errors.ts';
import { limits } from './limits.ts';

const deviceName = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i;

/** Refuses, on every platform, any set of relative paths that some platform would misplace or merge. */
export function assertPortablePaths(paths: string[]): void {
  const seen = new Map<string, { spelling: string; isFile: boolean }>();
  for (const path of paths) {
    const fault = findFault(path);
    if (fault) throw refuse(path, fault);
    const parts = path.split('/');
    for (let count = 1; count <= parts.length; count++) {
      const spelling = parts.slice(0, count).join('/');
      const isFile = count === parts.length;
      const folded = spelling.normalize('NFD').toLowerCase().toUpperCase();
      const other = seen.get(folded);
      if (other && (other.spelling !== spelling || other.isFile || isFile)) {
        throw refuse(path, `collides with ${JSON.stringify(other.spelling)}`);
      }
      seen.set(folded, { spelling, isFile });
    }
  }
}

function findFault(path: string): string | undefined {
  if (Buffer.byteLength(path) > limits.pathBytes) return `is longer than ${limits.pathBytes} bytes`;
  if (path.includes('\\')) return 'has a backslash; separate folders with "/"';
  if (path.includes(':')) return 'names a drive or an alternate data stream';
  if (/[<>"|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(path)) return 'has a character that some file systems refuse';
  for (const part of path.split('/')) {
    if (part === '' || part === '.' || part === '..') return 'must be relative and stay inside its folder';
    if (/[. ]$/.test(part)) return 'has a name that ends in a dot or a space';
    if (deviceName.test(part)) return 'is a Windows device name';
  }
  return undefined;
}

function refuse(path: string, fault: string): DockError {
  return new DockError('invalid_input', `The path ${JSON.stringify(path.slice(0, limits.pathBytes))} ${fault}.`);
}
