import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { takeLock } from '../../platform/database.ts';
import { DockError, hasCode, messageOf } from '../../protocol/errors.ts';
import type { DaemonConfig } from '../config.ts';
import { installationFile, releaseFolder, writeInstallation } from './layout.ts';
import { managerFor } from './managers.ts';
import type { Installation, Release } from './schemas.ts';
import { askRelease, findDaemon, startManaged, stopIfIdle } from './service.ts';
import { assertNoOpenRuns, dropKeptStore, formatOfStore, keepStore } from './stored-runs.ts';

const exitMs = 10_000;
const ownFolder = join(import.meta.dirname, '..');

/** Refuses a release that could not take over, while the one that is running is still untouched. */
export function assertCanTakeOver(config: DaemonConfig, folder: string, { version, formats }: Release): void {
  const format = formatOfStore(config.home);
  if (format > formats.store) {
    const problem = `The store has format ${format}, and release ${version} reads only up to ${formats.store}`;
    throw new DockError('unsupported', `${problem}. Nothing was changed.`);
  }
  try {
    askRelease(folder, 'preflight', config);
  } catch (error) {
    throw new DockError(
      'launch_failed',
      `Release ${version} cannot run here: ${messageOf(error)} Nothing was changed.`,
    );
  }
}

/**
 * Makes `next` the installation. A daemon that was running is started again from it, and if that or anything else
 * fails, `old` is put back and started. A kill at any point leaves one of the two current, and whole.
 */
export async function switchTo(config: DaemonConfig, old: Installation | undefined, next: Installation, to: Release) {
  const { home } = config;
  const start = await starterFor(config);
  assertNoOpenRuns(home, start !== undefined);
  await stopIfIdle(home);
  let restoreStore: (() => boolean) | undefined;
  const format = formatOfStore(home);
  try {
    whileStopped(home, () => {
      assertNoOpenRuns(home, false);
      if (start && to.formats.store > format) restoreStore = keepStore(home);
      writeInstallation(home, next);
    });
    await start?.(next);
  } catch (error) {
    const cause = `Release ${to.version} did not take over: ${messageOf(error)}`;
    try {
      await stopIfIdle(home);
      whileStopped(home, () => {
        if (formatOfStore(home) > format && !restoreStore?.()) throw new Error('It has already changed the store.');
        if (old) writeInstallation(home, old);
        else rmSync(installationFile(home), { force: true });
      });
      await start?.(old);
    } catch (second) {
      throw new DockError('internal', `${cause} Going back failed too: ${messageOf(second)}`);
    }
    throw new DockError('launch_failed', `${cause} Everything is as it was.`);
  } finally {
    dropKeptStore(home);
  }
}

/** If the daemon is running: the way to start it again as it was started, by hand or by the service manager. */
async function starterFor(config: DaemonConfig) {
  if (!(await findDaemon(config.home))) return undefined;
  const manager = managerFor(config);
  if (manager && existsSync(manager.file) && manager.isActive()) return () => startManaged(manager, config.home);
  return async (installation?: Installation) =>
    askRelease(installation ? releaseFolder(installation.root, installation.current) : ownFolder, 'start', config);
}

/** Holds the daemon's own lock, so that none starts meanwhile. */
function whileStopped(home: string, work: () => void): void {
  const unlock = lockOutDaemons(home);
  try {
    work();
  } finally {
    unlock();
  }
}

/** A daemon that has just said why it cannot start holds the lock until its process has ended. */
function lockOutDaemons(home: string): () => void {
  for (const end = performance.now() + exitMs; ; ) {
    try {
      return takeLock(join(home, 'daemon.lock'), `A daemon for ${home}`);
    } catch (error) {
      if (!hasCode(error, 'already_running') || performance.now() > end) throw error;
    }
  }
}
