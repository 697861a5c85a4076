import { dirname, resolve } from 'node:path';
import { readClientFile } from '../platform/issued-files.ts';
import { readTextFile } from '../platform/text-file.ts';
import { limits } from '../protocol/limits.ts';
import { Connection } from './connection.ts';
import { Dock } from './dock.ts';
import type { ConnectOptions } from './types.ts';

export { DockError, type Effect, type ErrorCode, type ErrorInfo } from '../protocol/errors.ts';
export type { Capabilities, Inventory, NodeInfo, ProviderInfo, Release } from '../protocol/inventory.ts';
export { limits } from '../protocol/limits.ts';
export type {
  Approval,
  ApprovalOption,
  ChecklistItem,
  Delivery,
  Elicitation,
  ElicitationReply,
  Mode,
  Run,
  RunEvent,
  RunState,
  Usage,
} from '../protocol/run.ts';
export type { Dock } from './dock.ts';
export type * from './types.ts';

/** Connects as the app that a `client.json` describes. Receipts go beside that file unless a run says otherwise. */
export async function connectDock(clientFile: string, { reconnectMs = 300_000 }: ConnectOptions = {}): Promise<Dock> {
  const { url, token, caFile, nodeId } = readClientFile(clientFile);
  const folder = dirname(resolve(clientFile));
  const ca = caFile && readTextFile(resolve(folder, caFile), limits.configBytes);
  const connection = new Connection({ url, token, ca }, reconnectMs);
  await connection.link();
  return new Dock(connection, { receiptsFolder: resolve(folder, 'receipts'), nodeId });
}
