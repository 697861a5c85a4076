import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { socketFolder } from '../platform/local-socket.ts';

/** A socket path of its own for one back end. */
export function newSocketPath(home: string): string {
  return join(socketFolder(home), randomBytes(8).toString('hex'));
}
