import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { sha256 } from '../protocol/digest.ts';
import { DockError } from '../protocol/errors.ts';
import { assertPrivate, ensurePrivateFolder } from './private-files.ts';

/** macOS allows 103 bytes for a socket's path, and longer ones are silently cut. This leaves room for the name. */
const longestFolderBytes = 80;

/** Where the sockets of a state folder live: inside it, or in a private folder of its own when its path is too long. */
export function socketFolder(stateFolder: string): string {
  const real = fs.realpathSync(stateFolder);
  const inside = join(real, 'sockets');
  // Not TMPDIR: a service and a shell disagree about that.
  return Buffer.byteLength(inside) <= longestFolderBytes ? inside : `/tmp/dock-${sha256(real).slice(0, 32)}`;
}

export interface LocalListener {
  path: string;
  close(): void;
}

/** Listens where only this user can connect. The caller must own `path`: what a crash left there is replaced. */
export async function listenLocal(path: string, onConnection: (socket: Socket) => void): Promise<LocalListener> {
  ensurePrivateFolder(dirname(path));
  assertNoLink(dirname(path));
  fs.rmSync(path, { force: true });
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    onConnection(socket);
  });
  await once(server.listen(path), 'listening');
  fs.chmodSync(path, 0o600);
  return {
    path,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Connects, having made sure that no other user could have put the socket there. */
export async function connectLocal(path: string): Promise<Socket> {
  assertNoLink(dirname(path));
  assertPrivate(dirname(path));
  const socket = connect(path);
  await once(socket, 'connect');
  return socket;
}

function assertNoLink(folder: string): void {
  if (fs.lstatSync(folder).isSymbolicLink()) throw new DockError('insecure', `${folder} is a link. Remove it.`);
}
