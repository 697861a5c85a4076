import { dirname, resolve } from 'node:path';
import { readJsonFile } from '../platform/json-file.ts';
import { parseServerUrl } from '../protocol/dial.ts';
import { DockError } from '../protocol/errors.ts';
import type { Validated } from '../protocol/explain.ts';
import { isLoopback } from '../protocol/websocket-link.ts';
import { isServerConfig } from './validators.ts';

export type ServerSettings = Validated<typeof isServerConfig>;
export type ServerConfig = ServerSettings & { folder: string };

export function loadServerConfig(path: string): ServerConfig {
  const folder = dirname(resolve(path));
  const { tls, caFile, ...rest } = assertEncrypted(readJsonFile(path, isServerConfig));
  return {
    ...rest,
    folder,
    tls: tls && { certFile: resolve(folder, tls.certFile), keyFile: resolve(folder, tls.keyFile) },
    caFile: caFile && resolve(folder, caFile),
  };
}

export function assertEncrypted(settings: ServerSettings): ServerSettings {
  if (!settings.tls && !isLoopback(settings.host)) {
    throw new DockError('insecure', `Listening on ${settings.host} needs TLS. Give a certificate and its key.`);
  }
  parseServerUrl(settings.url);
  return settings;
}
