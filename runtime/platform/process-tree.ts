import { setTimeout as delay } from 'node:timers/promises';
import { listProcesses, type ProcessInfo } from './process-table.ts';

/**
 * A tree is every process that carries a mark in this variable, and all their descendants. Unlike a pid, a mark is
 * never reused; unlike a process group, it follows a child that calls setsid; and it outlasts the daemon.
 */
export const treeVariable = 'DOCK_TREE';

const pollMs = 5;
const killWaitMs = 5000;

export type ProcessFilter = (process: ProcessInfo) => boolean;

export function identify({ pid, started }: ProcessInfo): string {
  return `${pid}@${started}`;
}

/** Selects the processes whose mark starts with `prefix`. */
export function marked(prefix: string, variable = treeVariable): ProcessFilter {
  return (candidate) => candidate.environment().includes(`${variable}=${prefix}`);
}

/** The selected processes and their descendants, never counting this process or those above it. */
export function findTree(isRoot: ProcessFilter): ProcessInfo[] {
  const all = listProcesses();
  const byPid = new Map(all.map((entry) => [entry.pid, entry]));
  const ourselves = new Set<number>();
  for (let at = byPid.get(process.pid); at && !ourselves.has(at.pid); at = byPid.get(at.parent)) ourselves.add(at.pid);
  const others = all.filter(({ pid }) => !ourselves.has(pid));
  const children = Map.groupBy(others, ({ parent }) => parent);
  const tree = new Set(others.filter(isRoot));
  for (const { pid } of tree) for (const child of children.get(pid) ?? []) tree.add(child);
  return [...tree];
}

/** Ends a tree, and resolves with whether all of it is dead. With `graceMs`, it is first asked to go. */
export async function endTree(isRoot: ProcessFilter, graceMs = 0): Promise<boolean> {
  // A child that dropped the mark is only known through its parent, so remember it before the parent dies.
  const known = new Set<string>();
  const look = () => {
    const tree = findTree((candidate) => known.has(identify(candidate)) || isRoot(candidate));
    for (const member of tree) known.add(identify(member));
    return tree;
  };
  let tree = look();
  if (graceMs > 0) {
    // Windows has no signal that asks: there, the end of its input is all that a program is told.
    if (process.platform !== 'win32') signal(tree, 'SIGTERM');
    for (const end = performance.now() + graceMs; tree.length > 0 && performance.now() < end; tree = look()) {
      await delay(pollMs * 2);
    }
  }
  for (const end = performance.now() + killWaitMs; tree.length > 0 && performance.now() < end; tree = look()) {
    // Frozen first, so that none forks, or reacts to the death of another, between the look and the kill.
    if (process.platform !== 'win32') signal(tree, 'SIGSTOP');
    signal(look(), 'SIGKILL');
    await delay(pollMs);
  }
  return tree.length === 0;
}

function signal(tree: ProcessInfo[], name: NodeJS.Signals): void {
  for (const { pid } of tree) {
    try {
      process.kill(pid, name);
    } catch {
      // Already gone, or not ours to end: the next look tells which.
    }
  }
}
