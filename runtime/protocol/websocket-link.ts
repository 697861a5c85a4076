import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { DockError } from './errors.ts';
import { hasTooManyValues, refuseUnparsed } from './frame-values.ts';
import { limits } from './limits.ts';
import { type Handler, Link } from './link.ts';

export const protocolVersion = '1';

export const headers = {
  protocol: 'x-dock-protocol',
  invitation: 'x-dock-invitation',
  heartbeat: 'x-dock-heartbeat-ms',
} as const;

export const defaultHeartbeatMs = 10_000;

/** WebSocket close codes with which the server says why. */
export const closeCodes = { revoked: 4001, replaced: 4002 } as const;

const missedBeatsAllowed = 2;

/** A link over an open WebSocket, which is dropped when the peer falls silent or stops reading. */
export function websocketLink(socket: WebSocket, raw: Socket, heartbeatMs: number, handle: Handler): Link {
  const send = (frame: string) => {
    if (socket.bufferedAmount > limits.unreadBytes) socket.terminate();
    else socket.send(frame);
  };
  const link = new Link({ send, close: () => socket.terminate() }, handle);

  // Any byte is a sign of life, so that one large frame on a slow line is not taken for silence.
  let bytesRead = raw.bytesRead;
  let missed = 0;
  const heartbeat = setInterval(() => {
    missed = raw.bytesRead === bytesRead ? missed + 1 : 0;
    bytesRead = raw.bytesRead;
    if (missed > missedBeatsAllowed) socket.terminate();
    else socket.ping();
  }, heartbeatMs).unref();

  socket.on('message', (frame: Buffer) => {
    if (!hasTooManyValues(frame)) return link.receive(frame.toString());
    const refusal = refuseUnparsed(frame);
    if (!refusal) socket.terminate();
    else if (refusal.isReply) link.receive(refusal.error);
    else send(refusal.error);
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', (code) => {
    clearInterval(heartbeat);
    link.ended(closeReason(code));
  });
  return link;
}

function closeReason(code: number): DockError | undefined {
  if (code === closeCodes.revoked) return new DockError('unauthorized', 'The credential was revoked or rotated.');
  if (code === closeCodes.replaced) return new DockError('conflict', 'Another daemon connected as this device.');
  return undefined;
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || host === '[::1]' || /^127(\.\d{1,3}){3}$/.test(host);
}
