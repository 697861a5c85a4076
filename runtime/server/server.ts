import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import { WebSocketServer } from 'ws';
import { serveControl } from '../platform/control.ts';
import { takeLock } from '../platform/database.ts';
import { openLog } from '../platform/log.ts';
import { assertPrivate } from '../platform/private-files.ts';
import { readTextFile } from '../platform/text-file.ts';
import { DockError, messageOf, toDockError } from '../protocol/errors.ts';
import { limits } from '../protocol/limits.ts';
import { type Link, routes } from '../protocol/link.ts';
import { defaultHeartbeatMs, headers, protocolVersion, websocketLink } from '../protocol/websocket-link.ts';
import type { ServerConfig } from './config.ts';
import { Credentials, type Principal } from './credentials.ts';
import { guardDoorway } from './doorway.ts';
import { Relay } from './relay.ts';

export async function startServer(config: ServerConfig, echo: boolean): Promise<{ port: number; stop(): void }> {
  const { folder, heartbeatMs = defaultHeartbeatMs } = config;
  assertPrivate(folder);
  const unlock = takeLock(join(folder, 'server.lock'), `A server for ${folder}`);
  const log = openLog(join(folder, 'server.log'), echo);
  const credentials = new Credentials(folder);
  const relay = new Relay(credentials, log);
  const server = createListener(config);
  const admit = guardDoorway(server);
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.frameBytes });
  sockets.on('headers', (lines) => lines.push(`${headers.heartbeat}: ${heartbeatMs}`));

  server.on('upgrade', (request, raw: Socket, head) => {
    raw.on('error', () => {});
    let principal: Principal;
    try {
      principal = authenticate(credentials, request);
    } catch (error) {
      const { code, message } = toDockError(error);
      log(`refused ${raw.remoteAddress}: ${code}`);
      raw.end(
        `HTTP/1.1 403 Forbidden\r\nx-dock-error: ${code}\r\nx-dock-reason: ${message}\r\nconnection: close\r\n\r\n`,
      );
      return;
    }
    sockets.handleUpgrade(request, raw, head, (socket) => {
      admit(raw);
      let link: Link;
      relay.accept({
        principal,
        open(handle) {
          link = websocketLink(socket, raw, heartbeatMs, handle);
          return link;
        },
        dismiss(code) {
          // Not a graceful close: a peer that ignored it could go on sending requests.
          socket.removeAllListeners('message').close(code);
          raw.destroySoon();
          link.ended();
        },
      });
    });
  });

  const control = await serveControl(folder, routes({ recheck: () => relay.recheck() }));
  await once(server.listen(config.port, config.host), 'listening').catch((error) => {
    control.close();
    throw new DockError('invalid_input', `Cannot listen: ${messageOf(error)}. Change "host" or "port" in server.json.`);
  });
  const { port } = server.address() as AddressInfo;
  log(`listening on ${config.host}:${port}`);
  return {
    port,
    stop() {
      server.close();
      server.closeAllConnections();
      relay.close();
      control.close();
      credentials.close();
      unlock();
    },
  };
}

function createListener({ tls }: ServerConfig): http.Server {
  if (!tls) return http.createServer(answerHealth);
  const [cert, key] = [tls.certFile, tls.keyFile].map((file) => readTextFile(file, limits.configBytes));
  try {
    return https.createServer({ cert, key }, answerHealth);
  } catch (error) {
    throw new DockError('invalid_input', `${tls.certFile} and ${tls.keyFile} are not a PEM pair: ${messageOf(error)}`);
  }
}

function answerHealth(request: IncomingMessage, response: ServerResponse): void {
  const ok = request.url === '/health';
  response.writeHead(ok ? 200 : 404, { 'content-type': 'application/json', connection: 'close' });
  response.end(JSON.stringify({ ok }));
}

function authenticate(credentials: Credentials, request: IncomingMessage): Principal {
  const role = request.url?.split('/').at(-1);
  if ((role !== 'app' && role !== 'device') || request.headers[headers.protocol] !== protocolVersion) {
    throw new DockError(
      'protocol_mismatch',
      `This server speaks dock protocol ${protocolVersion}. Upgrade the older side.`,
    );
  }
  const token = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  return credentials.authenticate(role, token, request.headers[headers.invitation]?.toString());
}
