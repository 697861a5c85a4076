import { existsSync, readdirSync } from 'node:fs';
import { defaultRoot, entryScript, releasesFolder } from '../../../../runtime/daemon/installation/layout.ts';
import { findDaemon } from '../../../../runtime/daemon/installation/service.ts';
import { openControl } from '../../../../runtime/platform/control.ts';
import type { Child } from '../../../rig/child.ts';
import type { Observation } from '../../../rig/observations.ts';
import type { Rig } from '../../../rig/rig.ts';
import { Stuck, type Waiter } from '../../../rig/waiting.ts';

export const deviceKeys = ['entry', 'daemon', 'restarted', 'releases'];

const rootOf = (rig: Rig) => defaultRoot(rig.places.state);

/** Starts a `dock daemon` command through the fixed entry point. */
export function viaEntry(rig: Rig, verb: string, args: string[] = [], role?: 'caller' | 'daemon'): Child {
  const argv = [entryScript(rootOf(rig)), 'daemon', verb, rig.places.daemonFile, ...args, '--json'];
  return rig.node(argv, `daemon-${verb}`, role && { role });
}

/** The versions that the `entry` point and the running `daemon` each give of themselves, and the `releases` on disk. */
export async function lookAtDevice(rig: Rig, waiter: Waiter): Promise<Observation> {
  const child = rig.node([entryScript(rootOf(rig)), '--version'], 'entry');
  const { exit, stdout } = await waiter.until('the entry point to answer', () => child.ending);
  const status = await findDaemon(rig.places.state);
  const folder = releasesFolder(rootOf(rig));
  return {
    entry: exit === 0 ? stdout.trim() : null,
    daemon: status?.release.version ?? null,
    restarted: status !== undefined && status.pid !== rig.services.daemon?.pid,
    releases: existsSync(folder)
      ? readdirSync(folder)
          .map((name) => name.split('-')[0])
          .sort()
      : [],
  };
}

/** A daemon that an upgrade has started has no witness in it. This puts one that has in its place. */
export async function adoptDaemon(rig: Rig, waiter: Waiter, start = () => viaEntry(rig, 'run', [], 'daemon')) {
  const { services, places } = rig;
  const link = await openControl(places.state);
  await link?.request('stop');
  await link?.closed;
  await waiter.until('the earlier daemon to end', () => !services.isRunning('daemon'));
  await waiter.until('its process to end', () => !rig.inspector.processes().some(isDaemon));
  const child = start();
  services.daemon = child;
  await waiter.until('the installed daemon to start', () => child.stdout.includes('\n') || child.ending);
  if (!child.stdout.includes('"running":true'))
    throw new Stuck(`the installed daemon to start: ${child.stdout}${child.stderr}`);
  await services.awaitDevice(waiter);
}

function isDaemon(found: { commandLine(): string }): boolean {
  return /\bdaemon[\0 ]run\b/.test(found.commandLine());
}
