import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readPairingFile } from '../platform/issued-files.ts';
import { writeJsonFile } from '../platform/json-file.ts';
import { socketFolder } from '../platform/local-socket.ts';
import { claimPrivateFolder } from '../platform/private-files.ts';
import { readTextFile } from '../platform/text-file.ts';
import { parseServerUrl } from '../protocol/dial.ts';
import { DockError } from '../protocol/errors.ts';
import { limits } from '../protocol/limits.ts';
import { assertApart, contains, type DaemonConfig } from './config.ts';

export interface InitOptions {
  cwd: string;
  home: string;
  pairing: string;
  caFile?: string;
}

/** Writes a device's config and credential. The invitation is redeemed when the daemon first connects. */
export function initDaemon({ cwd, home, pairing, caFile }: InitOptions): { config: string; nodeId: string } {
  const { url, nodeId, invitation, caFile: namedCa } = readPairing(pairing);
  const config = resolve(home, 'config.json');
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new DockError('invalid_input', `The workspace ${cwd} is not a folder.`);
  }
  if (existsSync(config))
    throw new DockError('conflict', `${config} already exists. To pair it again, use: dock daemon pair`);
  assertApart(resolve(home), resolve(cwd));
  const ca = caFile ? resolve(caFile) : namedCa && resolve(dirname(pairing), namedCa);
  if (ca) readTextFile(ca, limits.configBytes);
  claimPrivateFolder(home);
  writeCredential(home, invitation);
  const hide = credentialsBeside(resolve(pairing), cwd);
  writeJsonFile(config, { format: 1, nodeId, url, caFile: ca, cwd: resolve(cwd), hide, providers: {} });
  return { config, nodeId };
}

/** Replaces a device's credential after the server's owner has rotated it. */
export function pairAgain({ home, nodeId }: DaemonConfig, pairing: string): { nodeId: string } {
  const { nodeId: invited, invitation } = readPairing(pairing);
  if (invited !== nodeId)
    throw new DockError('conflict', `${pairing} invites "${invited}", and this device is "${nodeId}".`);
  writeCredential(home, invitation);
  return { nodeId };
}

function readPairing(path: string) {
  const pairing = readPairingFile(path);
  parseServerUrl(pairing.url, path);
  if (Date.parse(pairing.expiresAt) <= Date.now()) {
    throw new DockError(
      'invitation_refused',
      `The invitation in ${path} has expired. Ask the server's owner for a new one.`,
    );
  }
  return pairing;
}

function writeCredential(home: string, invitation: string): void {
  const token = `dock_device_${randomBytes(32).toString('base64url')}`;
  writeJsonFile(join(home, 'credential.json'), { format: 1, token, invitation }, { replace: true });
}

/** When the server or an app lives on this machine too, its credential would let an agent answer its own approvals. */
function credentialsBeside(pairing: string, workspace: string): string[] {
  const folder = dirname(pairing);
  if (existsSync(join(folder, 'server.json')) && !contains(folder, workspace)) {
    return [folder, socketFolder(folder)].filter((path, index) => index === 0 || !contains(folder, path));
  }
  return [join(folder, 'client.json'), join(folder, 'credentials.db')].filter((path) => existsSync(path));
}
