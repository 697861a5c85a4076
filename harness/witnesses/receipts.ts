import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { list, lookAtReceipts } from './looks.ts';
import type { Post } from './post.ts';
import { spy } from './spy.ts';

/** Returns the way to look at a run's receipts. In a caller, that includes whether they were synced as they now are. */
export function watchReceipts({ brief, trap }: Post) {
  const ofRun = (runId: string) => lookAtReceipts(brief.receipts).filter((look) => look.runId === runId);
  if (brief.role !== 'caller') return ofRun;

  /** The size at which each file was synced, and the names that the folder held when it was. */
  const syncedFiles = new Map<number, number>();
  let syncedNames: string[] = [];
  const write = (label: string, call: () => unknown) => trap.around({ operation: 'write', labels: [label] }, call);
  const isReceipt = (path: unknown) => String(path).startsWith(brief.receipts);

  spy(fs, 'writeFileSync', (call, _fs, [path]) => (isReceipt(path) ? write('receipt', call) : call()));
  for (const method of ['linkSync', 'renameSync']) {
    spy(fs, method, (call, _fs, [, path]) => (isReceipt(path) ? write('receipt.name', call) : call()));
  }
  spy(fs, 'fsyncSync', (call, _fs, [descriptor]) => {
    const stats = fs.fstatSync(descriptor as number);
    return write(stats.isDirectory() ? 'receipt.name.sync' : 'receipt.sync', () => {
      call();
      if (stats.ino === fs.statSync(brief.receipts, { throwIfNoEntry: false })?.ino) syncedNames = list(brief.receipts);
      else syncedFiles.set(stats.ino, stats.size);
    });
  });
  syncBuiltinESMExports();

  return (runId: string) =>
    ofRun(runId).map((look) => {
      const { ino, size } = fs.statSync(join(brief.receipts, look.name));
      return { ...look, synced: syncedFiles.get(ino) === size && syncedNames.includes(look.name) };
    });
}
