import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, isAbsolute } from 'node:path';
import { writePrivateFile } from '../../platform/private-files.ts';
import { DockError } from '../../protocol/errors.ts';
import type { DaemonConfig } from '../config.ts';
import { entryScript, readInstallation } from './layout.ts';
import { managerFor, type ServiceManager } from './managers.ts';

/** Has the fixed entry point started at each login. Only files are written, so it works with no session open. */
export function enableAutostart(config: DaemonConfig): ServiceManager {
  const manager = requireManager(config);
  const argv = [process.execPath, entryScript(readInstallation(config.home).root), 'daemon', 'run', config.file];
  const path = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute).join(delimiter);
  writePrivateFile(manager.file, manager.describe(argv, path), { replace: true });
  if (manager.link) {
    mkdirSync(dirname(manager.link), { recursive: true });
    rmSync(manager.link, { force: true });
    symlinkSync(manager.file, manager.link);
  }
  return manager;
}

export function disableAutostart(config: DaemonConfig): ServiceManager {
  const manager = requireManager(config);
  for (const path of [manager.link, manager.file]) if (path) rmSync(path, { force: true });
  return manager;
}

function requireManager(config: DaemonConfig): ServiceManager {
  const manager = managerFor(config);
  if (!manager) throw new DockError('unsupported', 'Autostart needs systemd (Linux) or launchd (macOS).');
  return manager;
}
