import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { assertApart, contains, loadDaemonConfig } from '../daemon/config.ts';
import { startDaemon } from '../daemon/daemon.ts';
import { initDaemon } from '../daemon/init.ts';
import { sha256 } from '../protocol/digest.ts';
import { DockError, reviveError } from '../protocol/errors.ts';
import { initServer } from '../server/admin.ts';
import { loadServerConfig } from '../server/config.ts';
import { startServer } from '../server/server.ts';
import { onInterrupt, type Report } from './output.ts';
import { ownCommand } from './own-command.ts';

/** Runs a server and a daemon for one folder, in this process, until it is interrupted. */
export async function up(flags: { state?: string }): Promise<Report> {
  const workspace = realpathSync('.');
  const state = resolve(flags.state ?? defaultState(workspace));
  const [serverFile, client, pairing] = ['server.json', 'client.json', 'device-pairing.json'].map((name) =>
    join(state, 'server', name),
  ) as [string, string, string];
  const config = join(state, 'daemon', 'config.json');
  if (!flags.state && contains(workspace, state)) {
    const problem = `${workspace} holds the dock's own state, which an agent must not reach`;
    throw new DockError('insecure', `${problem}. Run this in a project's folder, or give --state a folder elsewhere.`);
  }
  assertApart(state, workspace);
  if (!existsSync(serverFile)) await initServer(join(state, 'server'), { port: await freePort() });
  if (!existsSync(config)) initDaemon({ cwd: workspace, home: join(state, 'daemon'), pairing });
  const settings = loadDaemonConfig(config);
  if (!contains(settings.workspace, workspace) || !contains(workspace, settings.workspace)) {
    throw new DockError('conflict', `${state} belongs to the folder ${settings.workspace}. Choose another --state.`);
  }

  const server = await startServer(loadServerConfig(serverFile), false);
  const daemon = await startDaemon(settings, false);
  onInterrupt(daemon.stop);
  process.once('SIGHUP', daemon.stop);
  const { error } = await daemon.status();
  if (error) {
    await daemon.stop();
    throw reviveError(error, error.message);
  }
  void daemon.stopped.then(() => {
    server.stop();
    process.exit(0);
  });
  const next = ownCommand('client', 'run', client, '--prompt', 'Describe this folder');
  const lines = [
    `The dock is up for ${workspace}. Ctrl-C stops it.`,
    `Its state is in ${state}.`,
    `\nIn another terminal:\n  ${next}`,
    `Or in a program:\n  await connectDock(${JSON.stringify(client)})`,
  ];
  return { data: { workspace, state, client, config, next }, text: lines.join('\n') };
}

function defaultState(workspace: string): string {
  const root = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  return join(root, 'seatrial', `${basename(workspace).slice(0, 24)}-${sha256(workspace).slice(0, 8)}`);
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
