import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { askControl } from '../platform/control.ts';
import { writeJsonFile } from '../platform/json-file.ts';
import { claimPrivateFolder } from '../platform/private-files.ts';
import { DockError, hasCode } from '../protocol/errors.ts';
import { check } from '../protocol/explain.ts';
import { assertEncrypted, type ServerConfig, type ServerSettings } from './config.ts';
import { Credentials } from './credentials.ts';
import { isServerConfig } from './validators.ts';

const defaultPort = 7411;
const defaultInvitationMinutes = 24 * 60;

type Settings = Partial<Omit<ServerSettings, 'format'>>;

/** Makes a server with one app, `app`, and an invitation for its first device, `device`. */
export async function initServer(folder: string, { host = '127.0.0.1', port = defaultPort, url, ...rest }: Settings) {
  const files = {
    server: resolve(folder, 'server.json'),
    pairing: resolve(folder, 'device-pairing.json'),
    client: resolve(folder, 'client.json'),
  };
  if (!url && ['0.0.0.0', '::'].includes(host)) {
    throw new DockError('invalid_input', `Nobody can dial ${host}. Give the address that they should use with --url.`);
  }
  url ??= `${rest.tls ? 'wss' : 'ws'}://${host.includes(':') ? `[${host}]` : host}:${port}`;
  const settings = assertEncrypted(check(isServerConfig, { format: 1, host, port, url, ...rest }, 'The server'));
  for (const file of [...Object.values(files), join(folder, 'credentials.db')]) assertFree(file);
  claimPrivateFolder(folder);
  const config = { ...settings, folder };
  await administer(config, (credentials) => {
    credentials.add('app', 'app');
    credentials.add('device', 'device', 'app');
    issue(config, credentials, 'app', files.client);
    issue(config, credentials, 'device', files.pairing);
  });
  writeJsonFile(files.server, settings);
  return files;
}

/** Changes the credentials. When it returns, a running server has closed every connection that lost its right. */
export async function administer<T>(config: ServerConfig, change: (credentials: Credentials) => T): Promise<T> {
  const credentials = new Credentials(config.folder);
  try {
    const result = credentials.atomically(() => change(credentials));
    await askControl(config.folder, 'recheck').catch((error) => {
      if (!hasCode(error, 'not_running')) throw error;
    });
    return result;
  } finally {
    credentials.close();
  }
}

/** Writes a new client file for an app, or a new pairing file for a device. What they had before stops working. */
export function issue(
  { url, caFile }: ServerConfig,
  credentials: Credentials,
  name: string,
  file: string,
  minutes = defaultInvitationMinutes,
): { name: string; file: string } {
  assertFree(file);
  const expiresAt = new Date(Date.now() + minutes * 60_000);
  const secret =
    credentials.get(name).role === 'app'
      ? { token: credentials.issueToken(name) }
      : { nodeId: name, invitation: credentials.issueInvitation(name, expiresAt), expiresAt };
  writeJsonFile(file, { format: 1, url, caFile, ...secret });
  return { name, file: resolve(file) };
}

function assertFree(file: string): void {
  if (existsSync(file)) throw new DockError('conflict', `${file} already exists. Choose another place.`);
}
