/** What a project adds has a prefix, so that it can be told from ours without loading any code, and never collides. */
export const ownNamePattern = '^x-[a-z0-9]+(-[a-z0-9]+)*$';

export function isOwnName(name: string): boolean {
  return name.startsWith('x-');
}
