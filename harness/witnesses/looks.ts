import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listProcesses } from '../../runtime/platform/process-table.ts';
import { sha256 } from '../../runtime/protocol/digest.ts';
import type { EntryOf } from '../history/entries.ts';
import { trialFolder } from '../rig/trial-folder.ts';
import { modeOf } from './modes.ts';

type ReceiptLook = EntryOf<'receipts'>['found'][number];

export function lookAtReceipts(folder: string): ReceiptLook[] {
  return list(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => {
      const content = readFileSync(join(folder, name), 'utf8');
      const { runId, nodeId } = parseOrEmpty(content);
      const mode = modeOf(join(folder, name), statSync(join(folder, name))).toString(8);
      return {
        name,
        runId,
        mode,
        sha256: sha256(content),
        whole: typeof runId === 'string' && typeof nodeId === 'string',
      };
    });
}

export function lookAtEffects(workspace: string): EntryOf<'effects'>['found'] {
  const folder = join(workspace, trialFolder, 'effects');
  return list(folder).flatMap((name) => {
    const lines = readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean);
    return [...Map.groupBy(lines, (run) => run)].map(([run, { length }]) => ({ name, run, count: length }));
  });
}

/** The runs of this rig that have a live command. */
export function lookAtCommands(rigId: string): string[] {
  const pattern = new RegExp(`rig=${rigId}[\\0 ]run=([\\w-]+)`);
  return [...new Set(listProcesses().flatMap((found) => pattern.exec(found.commandLine())?.[1] ?? []))];
}

export function parseOrEmpty(text: string) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

export function list(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder).sort() : [];
}
