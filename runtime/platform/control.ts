import { join } from 'node:path';
import { DockError, hasCode } from '../protocol/errors.ts';
import type { Handler, Link } from '../protocol/link.ts';
import { streamLink } from '../protocol/stream-link.ts';
import { connectLocal, type LocalListener, listenLocal, socketFolder } from './local-socket.ts';

/** The owner's way to a running server or daemon. It involves no pid, so no stranger is ever signalled. */
export function serveControl(stateFolder: string, handle: Handler): Promise<LocalListener> {
  return listenLocal(controlPath(stateFolder), (socket) => streamLink(socket, handle));
}

/** Resolves with undefined when nothing is serving that folder. */
export async function openControl(stateFolder: string): Promise<Link | undefined> {
  try {
    return streamLink(await connectLocal(controlPath(stateFolder)));
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ECONNREFUSED', 'ECONNRESET')) return undefined;
    throw error;
  }
}

export async function askControl<T>(stateFolder: string, method: string, params?: unknown): Promise<T> {
  const link = await openControl(stateFolder);
  if (!link)
    throw new DockError('not_running', `Nothing is running for ${stateFolder}. Start a daemon with: dock daemon start`);
  try {
    return await link.request<T>(method, params);
  } finally {
    link.close();
  }
}

export function controlPath(stateFolder: string): string {
  return join(socketFolder(stateFolder), 'control');
}
