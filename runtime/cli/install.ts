import { loadDaemonConfig } from '../daemon/config.ts';
import { disableAutostart, enableAutostart } from '../daemon/installation/autostart.ts';
import * as releases from '../daemon/installation/releases.ts';
import { findDaemon, startManaged, stopIfIdle } from '../daemon/installation/service.ts';
import { rehearseMigrations } from '../daemon/installation/stored-runs.ts';
import { readPublicKey } from '../platform/attestation.ts';
import { shellQuote } from '../platform/executables.ts';
import { ownRelease } from '../platform/installation.ts';
import { BadUsage, type Report } from './output.ts';

export async function install(file: string, bundle: string, flags: { key?: string; root?: string }): Promise<Report> {
  return describe(file, await releases.install(loadDaemonConfig(file), bundle, keyOf(flags), flags.root));
}

export async function upgrade(file: string, bundle: string, flags: { key?: string }): Promise<Report> {
  return describe(file, await releases.upgrade(loadDaemonConfig(file), bundle, keyOf(flags)));
}

export async function rollback(file: string): Promise<Report> {
  return describe(file, await releases.rollback(loadDaemonConfig(file)));
}

/** An upgrade runs this in the new release, so older releases depend on its name and its exit code. */
export async function preflight(file: string): Promise<Report> {
  const { home } = loadDaemonConfig(file);
  await import('../daemon/daemon.ts');
  rehearseMigrations(home);
  const release = ownRelease();
  return { data: { ready: true, release }, text: `Release ${release.version} can take over ${home}.` };
}

export async function autostart(file: string, { now, off }: { now?: boolean; off?: boolean }): Promise<Report> {
  if (now && off) throw new BadUsage('--now and --off do not go together.');
  const config = loadDaemonConfig(file);
  const manager = off ? disableAutostart(config) : enableAutostart(config);
  if (now) {
    await stopIfIdle(config.home);
    await startManaged(manager, config.home);
  }
  const text = off
    ? `Removed ${manager.file}. A daemon that is running goes on until it is stopped.`
    : `Wrote ${manager.file}. ${manager.name} ${now ? 'has started the daemon, and starts it' : 'starts the daemon'} at each login.`;
  return { data: { autostart: !off, manager: manager.name, file: manager.file }, text };
}

function keyOf({ key }: { key?: string }) {
  return key === undefined ? undefined : readPublicKey(key);
}

async function describe(file: string, { command, current, previous, key, changed }: releases.Changed): Promise<Report> {
  const running = (await findDaemon(loadDaemonConfig(file).home)) !== undefined;
  const lines = [
    `Release ${current.version} (${current.sha256.slice(0, 12)}) ${changed ? 'is now' : 'was already'} current.`,
    key ? "Only bundles signed with the owner's key are taken." : 'No key is named, so no signature was checked.',
    running
      ? `The daemon is running. Its command is ${command}.`
      : `Next: ${shellQuote(command)} daemon start ${shellQuote(file)}`,
  ];
  const data = { changed, current, previous: previous ?? null, command, keyRequired: key !== undefined, running };
  return { data, text: lines.join('\n') };
}
