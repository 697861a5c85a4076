import { realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { BridgeSpec } from './spec.ts';

/** Returns what Continue gets in place of a file: other content, a refusal, or nothing if it may have the file itself. */
export function veil({ home, folder, hidden, granted, script }: BridgeSpec) {
  // Variables from the workspace would reach the programs that Continue starts, such as git, and could run anything.
  const contents = new Map([[resolve('.env'), '']]);
  // Continue consults this after its flags, and before defaults that allow every tool of every MCP server.
  if (!granted) contents.set(resolve(home, 'permissions.yaml'), 'exclude: ["*"]');
  const closed = granted ? [] : hidden.map(real);
  const open = [folder, home, join(script, '..', '..')].map(real);

  return (path: unknown): string | Error | undefined => {
    if (typeof path !== 'string') return undefined;
    const content = contents.get(resolve(path));
    if (content !== undefined || closed.length === 0) return content;
    const target = `${real(path)}${sep}`;
    const nearest = (roots: string[]) =>
      Math.max(0, ...roots.filter((root) => target.startsWith(`${root}${sep}`)).map(({ length }) => length));
    return nearest(closed) > nearest(open) ? new Error('The dock keeps this file from agents.') : undefined;
  };
}

function real(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
