import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { openControl } from '../../platform/control.ts';
import { program } from '../../platform/installation.ts';
import { DockError, hasCode } from '../../protocol/errors.ts';
import type { DaemonConfig } from '../config.ts';
import type { DaemonStatus } from '../daemon.ts';
import type { ServiceManager } from './managers.ts';

const startMs = 60_000;
const pollMs = 50;

export async function findDaemon(home: string): Promise<DaemonStatus | undefined> {
  const link = await openControl(home);
  return link?.request<DaemonStatus>('status').finally(() => link.close());
}

/** The daemon itself refuses if a run is active, so none that has just been admitted is cancelled. */
export async function stopIfIdle(home: string): Promise<void> {
  const link = await openControl(home);
  try {
    await link?.request('stop', { ifIdle: true });
    await link?.closed;
  } catch (error) {
    if (!hasCode(error, 'link_lost')) throw error;
  } finally {
    link?.close();
  }
}

/** Runs a `dock daemon` command of the release in `folder`, and throws what it had to say if it fails. */
export function askRelease(folder: string, verb: string, { file, home }: DaemonConfig): void {
  const [node, dock] = program('dock', join(folder, 'dist'));
  const options = { cwd: home, encoding: 'utf8', timeout: startMs, windowsHide: true } as const;
  const { status, stderr, error } = spawnSync(node, [dock, 'daemon', verb, file], options);
  if (status === 0) return;
  const said = /^dock: (.*?)( \[\w+\])?$/m.exec(stderr ?? '')?.[1] ?? /^\w*Error\b.*/m.exec(stderr ?? '')?.[0];
  throw new Error(said ?? error?.message ?? `\`dock daemon ${verb}\` ended with ${status ?? 'a signal'}.`);
}

/** Resolves once the daemon that the manager has started answers, and the server has not refused it. */
export async function startManaged(manager: ServiceManager, home: string): Promise<void> {
  manager.start();
  for (const end = performance.now() + startMs; performance.now() < end && manager.isActive(); await delay(pollMs)) {
    const found = await findDaemon(home).catch(() => undefined);
    if (found?.error && found.error.code !== 'unreachable') throw new DockError(found.error.code, found.error.message);
    if (found) return;
  }
  throw new DockError('not_running', `${manager.name} did not bring the daemon up. See: dock daemon logs`);
}
