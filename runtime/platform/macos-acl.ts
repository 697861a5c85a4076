import fs from 'node:fs';
import { resolve } from 'node:path';
import { DockError, messageOf } from '../protocol/errors.ts';
import { type Access, posixAccess } from './access.ts';

/** On macOS an ACL overrides the mode, and a new file inherits one from its folder whatever mode it is given. */
export const macosAccess: Access = {
  makeFolder(path) {
    if (fs.existsSync(path)) return;
    posixAccess.makeFolder(path);
    run('/bin/chmod', '-N', path);
  },
  narrowFolder(path) {
    posixAccess.narrowFolder(path);
    run('/bin/chmod', '-N', path);
  },
  writeNewFile(path, content) {
    posixAccess.writeNewFile(path, '');
    if (findGrantee(path)) {
      run('/bin/chmod', '-N', path);
      macosAccess.assertPrivate(path);
    }
    fs.writeFileSync(path, content, { flag: 'r+' });
  },
  assertPrivate(path) {
    posixAccess.assertPrivate(path);
    const grantee = findGrantee(path);
    if (grantee)
      throw new DockError('insecure', `${path} is open to ${grantee}. Run: chmod -N ${JSON.stringify(path)}`);
  },
};

/** The first that `ls -le` lists as allowed anything, other than the owner. Its name may have spaces in it. */
export function parseGrantee(listing: string): string | undefined {
  const owner = listing.split(/ +/)[2];
  const grants = listing.matchAll(/^ *\d+: (.+?)(?: inherited)? allow(?: \S*)?$/gm);
  return [...grants].map(([, who]) => who).find((who) => who !== `user:${owner}`);
}

function findGrantee(path: string): string | undefined {
  return parseGrantee(run('/bin/ls', '-ledq', fs.realpathSync(path)));
}

function run(tool: string, flags: string, path: string): string {
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  try {
    return execFileSync(tool, [flags, resolve(path)], { encoding: 'utf8', env: { LC_ALL: 'C' }, stdio: 'pipe' });
  } catch (error) {
    throw new DockError('insecure', `Cannot keep ${path} private: ${messageOf(error)}`);
  }
}
