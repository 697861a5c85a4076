import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { sha256 } from '../protocol/digest.ts';
import { DockError } from '../protocol/errors.ts';
import { assertPrivate, ensurePrivateFolder } from './private-files.ts';
import { sealPipe } from './windows/acl.ts';
import { admit, greet, newPipe, publishPipe, readPipe } from './windows/pipe.ts';

/** macOS allows 103 bytes for a socket's path, and longer ones are silently cut. This leaves room for the name. */
const longestFolderBytes = 80;

/** Where the sockets of a state folder live: inside it, or in a private folder of its own when its path is too long. */
export function socketFolder(stateFolder: string): string {
  // The native call also settles the case of each name, where the file system ignores it.
  const real = fs.realpathSync.native(stateFolder);
  const inside = join(real, 'sockets');
  if (process.platform === 'win32' || Buffer.byteLength(inside) <= longestFolderBytes) return inside;
  // Not TMPDIR: a service and a shell disagree about that.
  return `/tmp/dock-${sha256(real).slice(0, 32)}`;
}

export interface LocalListener {
  path: string;
  close(): void;
}

type OnConnection = (socket: Socket) => void;

/** Listens where only this user can connect. The caller must own `path`: what a crash left there is replaced. */
export async function listenLocal(path: string, onConnection: OnConnection): Promise<LocalListener> {
  ensurePrivateFolder(dirname(path));
  assertNoLink(dirname(path));
  fs.rmSync(path, { force: true });
  if (process.platform === 'win32') return listenOnPipe(path, onConnection);
  const close = await listen(path, onConnection);
  fs.chmodSync(path, 0o600);
  return { path, close };
}

/** Connects, having made sure that no other user could have put the socket there. */
export async function connectLocal(path: string): Promise<Socket> {
  assertNoLink(dirname(path));
  assertPrivate(dirname(path));
  const pipe = process.platform === 'win32' ? readPipe(path) : undefined;
  const socket = connect(pipe?.name ?? path);
  await once(socket, 'connect');
  if (pipe) await greet(socket, pipe);
  return socket;
}

async function listenOnPipe(path: string, onConnection: OnConnection): Promise<LocalListener> {
  const pipe = newPipe();
  const stop = await listen(pipe.name, (socket) =>
    admit(socket, pipe).then(
      () => onConnection(socket),
      () => {},
    ),
  );
  const close = () => {
    stop();
    fs.rmSync(path, { force: true });
  };
  try {
    // In this order, since nobody can knock until the word is published.
    sealPipe(pipe.name);
    publishPipe(path, pipe);
  } catch (error) {
    close();
    throw error;
  }
  return { path, close };
}

/** Resolves with the way to stop, which also ends the connections. */
async function listen(address: string, onConnection: OnConnection): Promise<() => void> {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    onConnection(socket);
  });
  await once(server.listen(address), 'listening');
  return () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
}

function assertNoLink(folder: string): void {
  if (fs.lstatSync(folder).isSymbolicLink()) throw new DockError('insecure', `${folder} is a link. Remove it.`);
}
