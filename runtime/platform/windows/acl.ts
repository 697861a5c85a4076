import fs from 'node:fs';
import { dirname, resolve, toNamespacedPath } from 'node:path';
import { DockError, messageOf } from '../../protocol/errors.ts';
import type { Access } from '../access.ts';
import { findOpening, type Guarded, parseDescriptor, privateSddl, sids } from './descriptor.ts';
import { callNative } from './native.ts';
import { securityCalls } from './security-calls.ts';

let knownUser: string | undefined;

/** Windows ignores modes. Here each thing gets an ACL, which is read back and judged before it is relied on. */
export const windowsAccess: Access = {
  makeFolder(path) {
    const folder = resolve(path);
    if (fs.existsSync(folder) || dirname(folder) === folder) return;
    windowsAccess.makeFolder(dirname(folder));
    failClosed(folder, () =>
      callNative(securityCalls, 'MakeFolder', toNamespacedPath(folder), privateSddl('folder', user())),
    );
  },
  narrowFolder: (path) => guard('Narrow', path, 'folder'),
  writeNewFile(path, content) {
    guard('MakeFile', path, 'file');
    fs.writeFileSync(path, content, { flag: 'r+' });
  },
  assertPrivate(path) {
    try {
      guard('Read', path, fs.lstatSync(path).isDirectory() ? 'folder' : 'file');
    } catch (error) {
      // One that went away meanwhile, as a stopping daemon's socket does, is missing and not insecure.
      fs.lstatSync(path);
      throw error;
    }
  },
};

/** Node cannot make a pipe with an ACL, so it gets one afterwards. That holds for all its later instances too. */
export function sealPipe(name: string): void {
  guard('SealPipe', name, 'pipe');
}

function guard(method: 'Read' | 'Narrow' | 'MakeFile' | 'SealPipe', path: string, what: Guarded): void {
  const opening = failClosed(path, () => {
    // The `\\?\` form lifts the limit of 260 characters.
    const target = what === 'pipe' ? path : toNamespacedPath(path);
    const sddl = method === 'Read' ? [] : [privateSddl(what, user())];
    const [form, base64 = ''] = callNative(securityCalls, method, target, ...sddl).split(' ');
    if (form === 'link') return 'is a link or another reparse point. Use a plain file or folder.';
    const found = findOpening(parseDescriptor(Buffer.from(base64, 'base64')), what, user());
    return (
      found && `${found}. ${method === 'Read' ? advise(path, what) : 'It did not take the ACL that it was given.'}`
    );
  });
  if (opening) throw new DockError('insecure', `${path} ${opening}`);
}

function advise(path: string, what: Guarded): string {
  const rights = what === 'folder' ? '(OI)(CI)F' : 'F';
  const steps = [
    `/setowner "*${user()}"`,
    '/reset',
    `/inheritance:r /grant:r "*${user()}:${rights}" "*${sids.system}:${rights}"`,
  ];
  return `Run, in turn:${steps.map((step) => `\n  icacls "${path}" ${step}`).join('')}\n`;
}

function user(): string {
  knownUser ??= callNative(securityCalls, 'User');
  return knownUser;
}

/** What cannot be shown to be private is not used. */
function failClosed<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new DockError('insecure', `Cannot keep ${path} private: ${messageOf(error)}`);
  }
}
