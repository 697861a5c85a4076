import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeShim } from '../../platform/executables.ts';
import { readJsonFile, writeJsonFile } from '../../platform/json-file.ts';
import { claimPrivateFolder, writePrivateFile } from '../../platform/private-files.ts';
import { DockError } from '../../protocol/errors.ts';
import { contains, type DaemonConfig } from '../config.ts';
import type { Installation, Installed } from './schemas.ts';
import { isInstallation } from './validators.ts';

/** The one file that says which release is current. Replacing it is the whole of a switch. */
export const installationFile = (home: string) => join(home, 'installation.json');
/** Beside the state folder, not in it: an agent's sandbox cannot read that, and must read the agent's own program. */
export const defaultRoot = (home: string) => `${home}.install`;
export const entryScript = (root: string) => join(root, 'dock.cjs');
export const stagingFolder = (root: string) => join(root, 'staging');
export const releasesFolder = (root: string) => join(root, 'releases');

export function releaseFolder(root: string, { version, sha256 }: Installed): string {
  return join(releasesFolder(root), `${version}-${sha256.slice(0, 12)}`);
}

export function findInstallation(home: string): Installation | undefined {
  const file = installationFile(home);
  return existsSync(file) ? readJsonFile(file, isInstallation) : undefined;
}

export function readInstallation(home: string): Installation {
  const found = findInstallation(home);
  if (!found) throw new DockError('invalid_input', `Nothing is installed for ${home}. Use: dock daemon install`);
  return found;
}

export function writeInstallation(home: string, installation: Installation): void {
  writeJsonFile(installationFile(home), installation, { replace: true });
}

/** Takes a folder for a device's releases. What is in it gets deleted in time, so it must be empty or this device's. */
export function claimRoot({ home, workspace }: DaemonConfig, root: string): void {
  const overlap = [home, workspace].find((folder) => contains(folder, root) || contains(root, folder));
  if (overlap) throw new DockError('insecure', `${root} and ${overlap} overlap. Give --root a folder elsewhere.`);
  const script = entryScript(root);
  if (existsSync(script) && readFileSync(script, 'utf8') === entrySource(home)) return;
  if (existsSync(root) && readdirSync(root).some((name) => !name.startsWith('.dock.cjs.')))
    throw new DockError('conflict', `${root} is not empty. Give --root a new folder.`);
  claimPrivateFolder(root);
  writePrivateFile(script, entrySource(home));
}

/** Writes the command that people and scripts use, and returns its path. */
export function writeEntryCommand(root: string): string {
  return writeShim(join(root, 'dock'), [process.execPath, entryScript(root)]);
}

function entrySource(home: string): string {
  return `// The fixed entry point: it runs the dock command of whichever release is current.
const { root, current } = require(${JSON.stringify(installationFile(home))});
const release = current.version + '-' + current.sha256.slice(0, 12);
process.argv[1] = require('node:path').join(root, 'releases', release, 'dist', 'dock.js');
require('node:module').runMain();
`;
}
