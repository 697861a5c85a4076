import { resolve } from 'node:path';
import { readTextFile } from '../platform/text-file.ts';
import { limits } from '../protocol/limits.ts';
import { administer, initServer, issue } from '../server/admin.ts';
import { loadServerConfig } from '../server/config.ts';
import type { Credentials } from '../server/credentials.ts';
import { BadUsage, onInterrupt, type Report } from './output.ts';
import { ownCommand } from './own-command.ts';

interface InitFlags {
  port?: number;
  host?: string;
  url?: string;
  certFile?: string;
  keyFile?: string;
  caFile?: string;
}

export async function init(folder: string, { port, host, url, certFile, keyFile, caFile }: InitFlags): Promise<Report> {
  if (!certFile !== !keyFile) throw new BadUsage('--cert-file and --key-file go together.');
  for (const file of [certFile, keyFile, caFile]) if (file) readTextFile(file, limits.configBytes);
  const tls = certFile && keyFile ? { certFile: resolve(certFile), keyFile: resolve(keyFile) } : undefined;
  const files = await initServer(folder, { port, host, url, tls, caFile: caFile && resolve(caFile) });
  const text = `Wrote ${Object.values(files).join(', ')}.\nNext: ${ownCommand('server', 'run', files.server)}`;
  return { data: files, text };
}

export async function run(file: string): Promise<Report> {
  const { startServer } = await import('../server/server.ts');
  const config = loadServerConfig(file);
  const { port, stop } = await startServer(config, true);
  onInterrupt(() => {
    stop();
    process.exit(0);
  });
  return { data: { listening: true, host: config.host, port }, text: `Listening on ${config.host}:${port}.` };
}

export function addApp(file: string, name: string, { out }: { out: string }): Promise<Report> {
  return issueAfter(file, name, out, undefined, (credentials) => credentials.add(name, 'app'));
}

export function invite(
  file: string,
  name: string,
  flags: { out: string; app: string; minutes?: number },
): Promise<Report> {
  return issueAfter(file, name, flags.out, flags.minutes, (credentials) => credentials.add(name, 'device', flags.app));
}

export function rotate(file: string, name: string, flags: { out: string; minutes?: number }): Promise<Report> {
  return issueAfter(file, name, flags.out, flags.minutes, () => {});
}

export async function grant(file: string, device: string, app: string): Promise<Report> {
  await administer(loadServerConfig(file), (credentials) => credentials.grant(device, app));
  return { data: { nodeId: device, app }, text: `${device} now belongs to ${app}.` };
}

export async function revoke(file: string, name: string): Promise<Report> {
  await administer(loadServerConfig(file), (credentials) => credentials.revoke(name));
  return { data: { revoked: name }, text: `${name} is revoked and disconnected.` };
}

export async function list(file: string): Promise<Report> {
  const principals = await administer(loadServerConfig(file), (credentials) => credentials.list());
  const rows = principals.map(({ name, role, owner, tokenHash }) => ({
    name,
    role,
    owner,
    joined: tokenHash !== null,
  }));
  const lines = rows.map(({ name, role, owner, joined }) =>
    role === 'app' ? `app     ${name}` : `device  ${name}, of ${owner ?? 'no app'}${joined ? '' : ', invited'}`,
  );
  return { data: { credentials: rows }, text: lines.join('\n') };
}

async function issueAfter(
  file: string,
  name: string,
  out: string,
  minutes: number | undefined,
  change: (credentials: Credentials) => void,
): Promise<Report> {
  const config = loadServerConfig(file);
  const issued = await administer(config, (credentials) => {
    change(credentials);
    return issue(config, credentials, name, out, minutes);
  });
  return { data: issued, text: `Wrote ${issued.file}. It is a secret: give it to ${name} alone.` };
}
