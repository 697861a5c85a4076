import { createPublicKey, type KeyObject } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { takeLock } from '../../platform/database.ts';
import { assertPrivate, syncToDisk } from '../../platform/private-files.ts';
import { remove } from '../../platform/remove.ts';
import { DockError, messageOf } from '../../protocol/errors.ts';
import type { DaemonConfig } from '../config.ts';
import * as layout from './layout.ts';
import type { Installation, Installed } from './schemas.ts';
import { findDaemon } from './service.ts';
import { assertNoOpenRuns } from './stored-runs.ts';
import { assertCanTakeOver, switchTo } from './switch.ts';
import { type Verified, verifyCopy, verifyFolder } from './verify.ts';

export interface Changed extends Installation {
  /** The fixed entry point. */
  command: string;
  /** False when that release was current already. */
  changed: boolean;
}

export function install(config: DaemonConfig, bundle: string, key?: KeyObject, root?: string): Promise<Changed> {
  return maintain(config, () => {
    const found = layout.findInstallation(config.home);
    if (found)
      throw new DockError('conflict', `Release ${found.current.version} is installed. Use: dock daemon upgrade`);
    return bringIn(config, bundle, resolve(root ?? layout.defaultRoot(config.home)), key);
  });
}

export function upgrade(config: DaemonConfig, bundle: string, key?: KeyObject): Promise<Changed> {
  return maintain(config, () => {
    const old = layout.readInstallation(config.home);
    return bringIn(config, bundle, old.root, key ?? (old.key ? createPublicKey(old.key) : undefined), old);
  });
}

export function rollback(config: DaemonConfig): Promise<Changed> {
  return maintain(config, async () => {
    const old = layout.readInstallation(config.home);
    const { root, current, previous } = old;
    if (!previous) throw new DockError('conflict', `There is no release before ${current.version} to go back to.`);
    const { root: folder, release } = await verifyInstalled(root, previous);
    assertCanTakeOver(config, folder, release);
    const next = { ...old, current: previous, previous: current };
    const command = layout.writeEntryCommand(root);
    await switchTo(config, old, next, release);
    return { ...next, command, changed: true };
  });
}

/** One change at a time, and none while a run is open. Whatever comes of it, only releases in use are left. */
async function maintain(config: DaemonConfig, change: () => Promise<Changed>): Promise<Changed> {
  const { home } = config;
  assertPrivate(home);
  const unlock = takeLock(join(home, 'installation.lock'), `An install, upgrade or rollback for ${home}`);
  try {
    assertNoOpenRuns(home, (await findDaemon(home)) !== undefined);
    return await change();
  } catch (error) {
    throw Object(error).errno || /^E[A-Z]+$/.test(Object(error).code)
      ? new DockError('storage_failed', `${messageOf(error)}. The current release is unchanged.`)
      : error;
  } finally {
    prune(home);
    unlock();
  }
}

async function bringIn(config: DaemonConfig, bundle: string, root: string, key?: KeyObject, old?: Installation) {
  layout.claimRoot(config, root);
  const staging = layout.stagingFolder(root);
  remove(staging);
  try {
    const verified = await verifyCopy(bundle, { into: staging, readOnly: true }, key);
    const { release, sha256 } = verified;
    const current = { version: release.version, sha256 };
    assertCanTakeOver(config, verified.root, release);
    // It is there already after a rollback, or after an upgrade that was killed.
    await verifyInstalled(root, current).catch(() => place(verified, layout.releaseFolder(root, current)));
    const changed = old?.current.sha256 !== sha256;
    const pem = key?.export({ type: 'spki', format: 'pem' }).toString();
    const next: Installation = { format: 1, root, key: pem, current, previous: changed ? old?.current : old?.previous };
    const command = layout.writeEntryCommand(root);
    if (changed) await switchTo(config, old, next, release);
    else layout.writeInstallation(config.home, next);
    return { ...next, command, changed };
  } finally {
    remove(staging);
  }
}

/** Its digest was noted when it was installed, which says more than its signature would. */
async function verifyInstalled(root: string, installed: Installed): Promise<Verified> {
  const verified = await verifyFolder(layout.releaseFolder(root, installed));
  if (verified.sha256 === installed.sha256) return verified;
  throw new DockError('invalid_input', `${verified.root} has been changed since it was installed.`);
}

/** Everything is on disk before it gets its name, so that a release is whole even after a loss of power. */
function place({ root }: Verified, folder: string): void {
  const paths = ['.', ...readdirSync(root, { recursive: true, encoding: 'utf8' })];
  // Windows syncs only what is open for writing, and these files are read-only.
  if (process.platform !== 'win32') for (const path of paths) syncToDisk(join(root, path));
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  remove(folder);
  renameSync(root, folder);
  syncToDisk(dirname(folder));
}

function prune(home: string): void {
  try {
    const { root, current, previous = current } = layout.readInstallation(home);
    const kept = [current, previous].map((installed) => layout.releaseFolder(root, installed));
    const all = readdirSync(layout.releasesFolder(root)).map((name) => join(layout.releasesFolder(root), name));
    for (const folder of all.filter((one) => !kept.includes(one))) remove(folder);
  } catch {
    // It only costs space, and the next change tries again.
  }
}
