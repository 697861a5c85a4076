import type { Server, Socket } from 'node:net';
import { limits } from '../protocol/limits.ts';

/**
 * Bounds, in number and in time, the connections that have not shown a credential. When there are too many the oldest
 * goes, so that idle ones cannot lock an honest peer out. Returns the function that lets one stay.
 */
export function guardDoorway(server: Server): (socket: Socket) => void {
  // By address, since under TLS the socket that arrives is not the object that later authenticates.
  const waiting = new Map<string, { socket: Socket; timer: NodeJS.Timeout }>();
  const addressOf = (socket: Socket) => `${socket.remoteAddress}:${socket.remotePort}>${socket.localAddress}`;
  const forget = (address: string) => {
    clearTimeout(waiting.get(address)?.timer);
    waiting.delete(address);
  };
  server.on('connection', (socket) => {
    const address = addressOf(socket);
    const [oldest] = waiting;
    if (oldest && waiting.size >= limits.unauthenticatedConnections) {
      oldest[1].socket.destroy();
      forget(oldest[0]);
    }
    waiting.set(address, { socket, timer: setTimeout(() => socket.destroy(), limits.unauthenticatedMs).unref() });
    socket.on('close', () => waiting.get(address)?.socket === socket && forget(address));
  });
  return (socket) => forget(addressOf(socket));
}
