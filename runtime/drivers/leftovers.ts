import { realpathSync } from 'node:fs';
import { endTree, marked } from '../platform/process-tree.ts';
import { sha256 } from '../protocol/digest.ts';

/** How the mark of every process started for this state folder begins. */
export function treePrefix(home: string): string {
  return `${sha256(realpathSync.native(home)).slice(0, 24)}.`;
}

/** Ends what an earlier daemon of this state folder left running. Only the holder of its lock may call this. */
export function endLeftovers(home: string): Promise<boolean> {
  return endTree(marked(treePrefix(home)));
}
