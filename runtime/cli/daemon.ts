import { spawn } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { loadDaemonConfig } from '../daemon/config.ts';
import type { DaemonStatus } from '../daemon/daemon.ts';
import { type InitOptions, initDaemon, pairAgain } from '../daemon/init.ts';
import type { SelfTestRow } from '../daemon/store/self-tests.ts';
import type { LinkStatus } from '../daemon/uplink.ts';
import { askControl, openControl } from '../platform/control.ts';
import { shellQuote } from '../platform/executables.ts';
import { program } from '../platform/installation.ts';
import { systemPath } from '../platform/windows/system.ts';
import { DockError, hasCode, reviveError } from '../protocol/errors.ts';
import { splitLines } from '../protocol/lines.ts';
import { onInterrupt, type Report } from './output.ts';
import { ownCommand } from './own-command.ts';

export function init(flags: InitOptions): Report {
  const made = initDaemon(flags);
  return { data: made, text: `Wrote ${made.config}.\nNext: ${ownCommand('daemon', 'start', made.config)}` };
}

export async function pair(file: string, { pairing }: { pairing: string }): Promise<Report> {
  const config = loadDaemonConfig(file);
  const paired = pairAgain(config, pairing);
  const link = await askControl<LinkStatus>(config.home, 'reconnect').catch(unlessNotRunning);
  if (link?.error && link.error.code !== 'unreachable') throw reviveError(link.error, link.error.message);
  const connected = link?.connected === true;
  const text = `${paired.nodeId} has a new credential, and is ${connected ? 'connected' : 'not connected yet'}.`;
  return { data: { ...paired, connected }, text };
}

export async function run(file: string): Promise<Report> {
  const { startDaemon } = await import('../daemon/daemon.ts');
  const daemon = await startDaemon(loadDaemonConfig(file), true);
  onInterrupt(daemon.stop);
  process.once('SIGHUP', daemon.stop);
  void daemon.stopped.then(() => process.exit(0));
  return describe(await daemon.status());
}

/** Starts `daemon run` in the background, and returns once it has said that it is up or why it is not. */
export async function start(file: string): Promise<Report> {
  const { home } = loadDaemonConfig(file);
  const [node, dock] = program('dock');
  const args = [...process.execArgv, dock, 'daemon', 'run', resolve(file), '--json'];
  const child = spawn(node, args, {
    // Windows starts no process in a folder with a long path.
    cwd: process.platform === 'win32' ? systemPath() : home,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    windowsHide: true,
  });
  const line = await new Promise<string>((settle) => {
    child.stdout.on(
      'data',
      splitLines(Number.POSITIVE_INFINITY, settle, () => {}),
    );
    child.on('close', () => settle(''));
  });
  child.stdout.destroy();
  child.unref();
  if (!line)
    throw new DockError('internal', `The daemon ended at once. See why with: dock daemon run ${shellQuote(file)}`);
  const said: DaemonStatus = JSON.parse(line);
  // A server that is down may come up later. One that has refused this device will go on refusing it.
  if (said.error && said.error.code !== 'unreachable') {
    if (said.running) await stop(file);
    throw reviveError(said.error, said.error.message);
  }
  return describe(said);
}

export async function stop(file: string): Promise<Report> {
  const link = await openControl(homeOf(file));
  if (!link) return { data: { stopped: false }, text: 'The daemon is not running.' };
  await link.request('stop');
  await link.closed;
  return { data: { stopped: true }, text: 'The daemon has stopped.' };
}

export async function status(file: string): Promise<Report> {
  const found = await askControl<DaemonStatus>(homeOf(file), 'status').catch(unlessNotRunning);
  return found ? describe(found) : { data: { running: false }, text: 'The daemon is not running.', exitCode: 1 };
}

export function logs(file: string, { lines: count }: { lines: number }): Report {
  const paths = ['daemon.log.1', 'daemon.log']
    .map((name) => join(homeOf(file), name))
    .filter((path) => existsSync(path));
  const all = paths.flatMap((path) => readFileSync(path, 'utf8').split('\n').filter(Boolean));
  const lines = all.slice(Math.max(0, all.length - count));
  return { data: { lines }, text: lines.join('\n') };
}

export async function selfTest(file: string, { provider }: { provider?: string }): Promise<Report> {
  const history = await askControl<SelfTestRow[]>(homeOf(file), 'selfTest', { provider });
  const lines = history.map((test) =>
    `${test.startedAt}  ${test.provider}  ${test.verdict}  ${test.detail ?? ''}`.trim(),
  );
  return {
    data: { ...history[0], history },
    text: lines.join('\n'),
    exitCode: history[0]?.verdict === 'passed' ? 0 : 1,
  };
}

/** A daemon must be reachable even when its config has been broken since it started, so this does not parse it. */
function homeOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new DockError('invalid_input', `${file}: no such file.`);
  const home = dirname(resolve(file));
  // Otherwise a daemon that is running would be reported as stopped, because it was looked for in the wrong place.
  if (stats.isFile() && ['credential.json', 'daemon.log'].some((name) => existsSync(join(home, name)))) return home;
  throw new DockError('invalid_input', `${file} is not a daemon's config. Name the config.json in its state folder.`);
}

function describe(found: DaemonStatus): Report {
  const lines = [
    `The daemon "${found.nodeId}" is running (pid ${found.pid}).`,
    found.connected ? 'It is connected to the server.' : `It is not connected yet. ${found.error?.message ?? ''}`,
    `Agents: ${found.providers.map(({ key, status }) => `${key} (${status})`).join(', ')}.`,
    `Runs: ${found.activeRuns.length} active, ${found.unknownRuns.length} unknown.`,
  ];
  return { data: found, text: lines.join('\n') };
}

function unlessNotRunning(error: unknown): undefined {
  if (!hasCode(error, 'not_running')) throw error;
}
