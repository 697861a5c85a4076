import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { readJsonFile, writeJsonFile } from '../platform/json-file.ts';
import { assertPrivate, syncToDisk } from '../platform/private-files.ts';
import { DockError, hasCode, messageOf } from '../protocol/errors.ts';
import type { Validated } from '../protocol/explain.ts';
import { isReceipt } from '../protocol/validators.ts';

/** Shows that a run was intended, not that it arrived. It holds neither the prompt nor a token. */
export type Receipt = Validated<typeof isReceipt>;

export interface Intent {
  inputSha256: string;
  runId?: string;
  nodeId?: string;
}

export function readReceipt(path: string): Receipt {
  return readJsonFile(path, isReceipt, { mustBePrivate: false });
}

/** Returns the receipt at `path`, on disk: the one already there if it is for this intent, else a new one. */
export async function secureReceipt(
  path: string,
  intent: Intent,
  choose: () => Promise<{ runId: string; nodeId: string }>,
): Promise<Receipt> {
  if (existsSync(path)) return adopt(path, intent);
  const ids = await choose();
  const receipt: Receipt = { format: 1, ...ids, inputSha256: intent.inputSha256, createdAt: new Date().toISOString() };
  try {
    writeJsonFile(path, receipt);
    return receipt;
  } catch (error) {
    if (hasCode(error, 'EEXIST') && existsSync(path)) return adopt(path, intent);
    throw new DockError('storage_failed', `Cannot write the receipt ${path}, so nothing was sent: ${messageOf(error)}`);
  }
}

function adopt(path: string, intent: Intent): Receipt {
  const receipt = readReceipt(path);
  const differs = (['inputSha256', 'runId', 'nodeId'] as const).find(
    (key) => intent[key] && intent[key] !== receipt[key],
  );
  if (differs) {
    const what = differs === 'inputSha256' ? 'other input' : `another ${differs}`;
    throw new DockError(
      'conflict',
      `${path} is the receipt of a run with ${what}. A new run needs a new receipt and runId.`,
    );
  }
  assertPrivate(path);
  // Whoever wrote it may have been killed before it was synced.
  syncToDisk(path);
  syncToDisk(dirname(path));
  return receipt;
}
