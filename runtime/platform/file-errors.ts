import { dirname } from 'node:path';

const denied = 'permission denied. Check its owner and mode, or choose another place.';
const inTheWay = 'a file is in the way. Choose another place.';

const causes: Record<string, string> = {
  EACCES: denied,
  EPERM: denied,
  EROFS: 'the file system is read-only. Choose another place.',
  EISDIR: 'this is a folder. Name the file in it.',
  EEXIST: inTheWay,
  ENOTDIR: inTheWay,
};

/** Says what to do about a failed file operation, if the user's choice of a path can explain it. */
export function explainFileError(error: unknown, path: unknown = Object(error).path): string | undefined {
  const cause = causes[Object(error).code];
  if (!cause || typeof path !== 'string') return undefined;
  // A private file is first written as a draft, whose name would mean nothing to the user.
  return `${/[0-9a-f-]{36}\.tmp$/.test(path) ? dirname(path) : path}: ${cause}`;
}
