import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { connectDock, type Dock } from '../../client/index.ts';
import { sha256 } from '../../protocol/digest.ts';
import { DockError } from '../../protocol/errors.ts';

/** What the tools share. All that must outlive this process is in the receipts and on the device. */
export class Desk {
  readonly clientFile: string;
  readonly mayApprove: boolean;
  /** By receipt, the last event that a wait need not read again. */
  readonly cursors = new Map<string, number>();
  #dock?: Promise<Dock>;

  constructor(clientFile: string, mayApprove: boolean) {
    this.clientFile = clientFile;
    this.mayApprove = mayApprove;
  }

  /** Connects at the first need, and at each later one until that works. */
  dock(): Promise<Dock> {
    this.#dock ??= connectDock(this.clientFile).catch((error) => {
      this.#dock = undefined;
      throw error;
    });
    return this.#dock;
  }

  /** The runId comes from the key, so the device refuses a second run even if the receipt is lost. */
  identify(key: string): { runId: string; receipt: string } {
    const runId = sha256(`dock mcp ${key}`).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
    return { runId, receipt: resolve(dirname(this.clientFile), 'receipts', `${runId}.json`) };
  }

  /** The receipt of a key that has been used. */
  find(key: string): string {
    const { receipt } = this.identify(key);
    if (existsSync(receipt)) return receipt;
    throw new DockError('run_not_found', 'No run was started here with this key. Give the key of its start, exactly.');
  }

  async close(): Promise<void> {
    await (await this.#dock?.catch(() => undefined))?.close();
  }
}
