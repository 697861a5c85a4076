import { realpathSync } from 'node:fs';
import { findExecutable, shellQuote } from '../platform/executables.ts';
import { program } from '../platform/installation.ts';

/** A `dock` command for the user to paste. In a checkout, or through a package manager, no `dock` is on their PATH. */
export function ownCommand(...args: string[]): string {
  const [node, script] = program('dock');
  const onPath = findExecutable('dock');
  const isOnPath = onPath && !onPath.includes('node_modules') && realpathSync(onPath) === realpathSync(script);
  return [...(isOnPath ? ['dock'] : [node, script]), ...args].map(shellQuote).join(' ');
}
