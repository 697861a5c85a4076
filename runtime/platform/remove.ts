import fs from 'node:fs';
import { join } from 'node:path';
import { hasCode } from '../protocol/errors.ts';

/** Removes a file or a tree, if it is there. It removes a link itself, never what it leads to. */
export function remove(path: string): void {
  const attempt = () => fs.rmSync(path, { recursive: true, force: true });
  try {
    attempt();
  } catch (error) {
    if (!hasCode(error, 'EACCES')) throw error;
    // Unpacked archives and module caches have read-only folders, which even their owner cannot empty.
    openFolders(path);
    attempt();
  }
}

function openFolders(root: string): void {
  const queue = [root];
  for (const path of queue) {
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) continue;
    fs.chmodSync(path, 0o700);
    for (const name of fs.readdirSync(path)) queue.push(join(path, name));
  }
}
