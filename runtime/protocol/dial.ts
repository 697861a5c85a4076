import type { IncomingMessage } from 'node:http';
import { WebSocket } from 'ws';
import { DockError, reviveError } from './errors.ts';
import { limits } from './limits.ts';
import type { Handler, Link } from './link.ts';
import { defaultHeartbeatMs, headers, isLoopback, protocolVersion, websocketLink } from './websocket-link.ts';

export interface Endpoint {
  url: string;
  token: string;
  /** PEM of a private certificate authority, trusted in place of the system's. */
  ca?: string;
  invitation?: string;
}

export async function dial(role: 'app' | 'device', endpoint: Endpoint, handle: Handler): Promise<Link> {
  const url = parseServerUrl(endpoint.url);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${role}`;
  const socket = new WebSocket(url, {
    ca: endpoint.ca,
    rejectUnauthorized: true,
    maxPayload: limits.frameBytes,
    perMessageDeflate: false,
    handshakeTimeout: limits.unauthenticatedMs,
    headers: {
      authorization: `Bearer ${endpoint.token}`,
      [headers.protocol]: protocolVersion,
      ...(endpoint.invitation && { [headers.invitation]: endpoint.invitation }),
    },
  });
  return new Promise((resolve, reject) => {
    socket.on('error', (error) => reject(connectError(url, error)));
    socket.on('unexpected-response', (_request, response) => {
      reject(refusal(url, response));
      socket.terminate();
    });
    socket.on('upgrade', (response) => {
      const heartbeatMs = Number(response.headers[headers.heartbeat]) || defaultHeartbeatMs;
      socket.on('open', () => resolve(websocketLink(socket, response.socket, heartbeatMs, handle)));
    });
  });
}

/** `file` is where it was written, for the message. */
export function parseServerUrl(text: string, file?: string): URL {
  const where = file ? `${file}: ` : '';
  const url = URL.parse(text);
  if (!url || !['ws:', 'wss:'].includes(url.protocol) || url.hash) {
    throw new DockError('invalid_input', `${where}${JSON.stringify(text)} is not a ws:// or wss:// address.`);
  }
  if (url.protocol === 'ws:' && !isLoopback(url.hostname)) {
    throw new DockError('insecure', `${where}Plain ws:// is for loopback only. Use wss:// to reach ${url.hostname}.`);
  }
  return url;
}

/** How long to wait before reconnecting, with jitter so that many devices do not return at once. */
export function backoffMs(attempt: number): number {
  return Math.min(50 * 2 ** attempt, 5000) * (0.5 + Math.random() / 2);
}

function connectError(url: URL, error: NodeJS.ErrnoException): DockError {
  if (/CERT|SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/.test(error.code ?? '')) {
    const advice = 'If the server uses a private CA, name its certificate as "caFile".';
    return new DockError('untrusted_certificate', `The certificate of ${url.host}: ${error.message}. ${advice}`);
  }
  return new DockError(
    'unreachable',
    `Cannot reach ${url.host} (${error.code ?? error.message}). Is the server running?`,
  );
}

function refusal(url: URL, { headers: sent, statusCode }: IncomingMessage): DockError {
  const code = sent['x-dock-error'];
  if (code) return reviveError({ code, effect: 'none' }, String(sent['x-dock-reason']));
  return new DockError('unreachable', `${url.host} answered HTTP ${statusCode}, not as a dock server.`);
}
