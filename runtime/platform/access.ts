import fs from 'node:fs';
import { DockError } from '../protocol/errors.ts';

/** How one platform keeps files from other users. */
export interface Access {
  /** Makes whatever is missing of the path. A folder that is there is left as it is. */
  makeFolder(path: string): void;
  narrowFolder(path: string): void;
  /** The file is private before it holds anything. */
  writeNewFile(path: string, content: string): void;
  assertPrivate(path: string): void;
}

export const posixAccess: Access = {
  makeFolder: (path) => void fs.mkdirSync(path, { recursive: true, mode: 0o700 }),
  narrowFolder: (path) => fs.chmodSync(path, 0o700),
  writeNewFile: (path, content) => fs.writeFileSync(path, content, { mode: 0o600, flag: 'wx' }),
  assertPrivate(path) {
    const stats = fs.statSync(path);
    if (stats.uid !== process.getuid?.()) throw new DockError('insecure', `${path} belongs to another user.`);
    if (stats.mode & 0o077) {
      const mode = stats.isDirectory() ? '700' : '600';
      throw new DockError('insecure', `${path} is open to other users. Run: chmod ${mode} ${JSON.stringify(path)}`);
    }
  },
};
