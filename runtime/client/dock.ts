import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { sha256 } from '../protocol/digest.ts';
import { DockError, hasCode, toDockError } from '../protocol/errors.ts';
import type { Inventory, NodeInfo, Release } from '../protocol/inventory.ts';
import type { Method, Params, Results } from '../protocol/methods.ts';
import { assertPortablePaths } from '../protocol/paths.ts';
import type { Delivery, ElicitationReply, Run, RunEvent } from '../protocol/run.ts';
import type { Connection } from './connection.ts';
import { readReceipt, secureReceipt } from './receipts.ts';
import { buildRequest } from './request.ts';
import type { AttachOptions, CollectedFile, RunOptions, RunRef } from './types.ts';
import { type RunAddress, unknownRun, unlessAborted, watch } from './watch.ts';

interface Defaults {
  receiptsFolder: string;
  nodeId?: string;
}

/** An app's view of its devices. Many calls may be in flight at once. */
export class Dock {
  readonly #connection: Connection;
  readonly #defaults: Defaults;

  /** @internal Use `connectDock`. */
  constructor(connection: Connection, defaults: Defaults) {
    this.#connection = connection;
    this.#defaults = defaults;
  }

  /**
   * Runs a prompt at most once, and resolves when the run is over or can no longer be watched (`unknown`).
   * It rejects only when this call certainly started nothing. Approvals are denied unless `onApproval` is given.
   */
  async run(options: RunOptions): Promise<Run> {
    const { address, execute } = await unlessAborted(options.signal, () => this.#prepare(options)).catch((error) => {
      const { code, message } = toDockError(error);
      throw new DockError(code, code === 'interrupted' ? 'Interrupted before the run was sent.' : message, 'none');
    });
    let accepted: Run | undefined;
    try {
      accepted = await unlessAborted(options.signal, () => this.#connection.call(address.nodeId, 'execute', execute));
    } catch (error) {
      // It may have arrived, so it is not sent again: from here on this only reads.
      if (toDockError(error).effect === 'none') throw error;
    }
    const { onApproval = 'deny', onElicitation = 'deny' } = options;
    return watch(this.#connection, address, { ...options, onApproval, onElicitation }).catch((error) =>
      unknownRun(address, toDockError(error, 'interrupted'), accepted),
    );
  }

  /** Watches a run that was started earlier or elsewhere. It answers only what it is given a handler for. */
  async attach(ref: RunRef, options: AttachOptions = {}): Promise<Run> {
    const address = await this.#locate(ref);
    return watch(this.#connection, address, options).catch((error) => {
      if (hasCode(error, 'run_not_found', 'run_forgotten', 'node_not_found', 'invalid_input')) throw error;
      return unknownRun(address, toDockError(error, 'interrupted'));
    });
  }

  status(ref: RunRef): Promise<Run> {
    return this.#callOn(ref, 'getExecution', {});
  }

  /** The events stored so far, a page at a time. */
  async *events(ref: RunRef, { after = 0 }: { after?: number } = {}): AsyncGenerator<RunEvent> {
    const address = await this.#locate(ref);
    for (let cursor: number | undefined = after; cursor !== undefined; ) {
      const page: Results['events'] = await this.#callOn(address, 'events', { after: cursor });
      yield* page.events;
      cursor = page.run ? undefined : page.events.at(-1)?.seq;
    }
  }

  /** Resolves with the run as it ended. That is `cancelled` only if the agent confirmed it and its commands are dead. */
  cancel(ref: RunRef): Promise<Run> {
    return this.#callOn(ref, 'cancel', {});
  }

  /** Adds text to the turn while it runs. */
  steer(ref: RunRef, text: string): Promise<{ turnId: string }> {
    return this.#callOn(ref, 'steer', { text });
  }

  /** Answers a pending approval with one of its optionIds, or denies it with null. */
  approve(ref: RunRef, id: string, optionId: string | null): Promise<Delivery> {
    return this.#callOn(ref, 'approve', { id, optionId });
  }

  /** Answers a pending elicitation. */
  reply(ref: RunRef, id: string, reply: ElicitationReply): Promise<Delivery> {
    return this.#callOn(ref, 'reply', { ...reply, id });
  }

  /** Looks an `unknown` run up in the agent's own record. It sends no prompt. */
  reconcile(ref: RunRef): Promise<Run> {
    return this.#callOn(ref, 'reconcile', {});
  }

  /** Accepts that a run's outcome is unknown, so that its session can go on. */
  acknowledge(ref: RunRef): Promise<Run> {
    return this.#callOn(ref, 'acknowledge', {});
  }

  async collect(ref: RunRef): Promise<CollectedFile[]> {
    const { files } = await this.#callOn(ref, 'collect', {});
    assertPortablePaths(files.map(({ path }) => path));
    return files.map(({ path, base64, sha256: digest }) => {
      const content = Buffer.from(base64, 'base64');
      if (sha256(content) !== digest) throw new DockError('internal', `${path} does not match its digest.`, 'none');
      return { path, sha256: digest, content };
    });
  }

  /** Deletes the run's inputs and outputs on the device. Its record stays. */
  async release(ref: RunRef): Promise<void> {
    await this.#callOn(ref, 'release', {});
  }

  /** Deletes what the dock holds of a session and its runs. Their runIds still cannot run again. */
  async forgetSession(session: string, { nodeId }: { nodeId?: string } = {}): Promise<{ forgotten: number }> {
    return this.#connection.call(await this.#chooseNode(nodeId), 'forgetSession', { session });
  }

  async listNodes(): Promise<NodeInfo[]> {
    return (await this.#connection.nodes()).nodes;
  }

  async serverRelease(): Promise<Release> {
    return (await this.#connection.nodes()).server;
  }

  /** The device's agents. With `probe`, each is started to learn its capabilities and models; no prompt is sent. */
  async inventory({ nodeId, probe }: { nodeId?: string; probe?: boolean } = {}): Promise<Inventory> {
    return this.#connection.call(await this.#chooseNode(nodeId), 'inventory', { probe });
  }

  /** Stops watching. Runs go on. */
  close(): Promise<void> {
    return this.#connection.close();
  }

  async #prepare(options: RunOptions): Promise<{ address: RunAddress; execute: Params<'execute'> }> {
    const givenId = options.runId?.toLowerCase();
    const proposedId = givenId ?? randomUUID();
    const { prepare, execute, inputSha256 } = buildRequest(options, proposedId);
    const path = options.receipt ?? join(this.#defaults.receiptsFolder, `${proposedId}.json`);
    const choose = async () => ({ runId: proposedId, nodeId: await this.#chooseNode(options.nodeId) });
    const { runId, nodeId } = await secureReceipt(
      path,
      { inputSha256, runId: givenId, nodeId: options.nodeId },
      choose,
    );
    options.onReceipt?.({ path, runId, nodeId });
    const { uploads } = await this.#connection.call(nodeId, 'prepare', { ...prepare, runId });
    return { address: { runId, nodeId }, execute: { ...execute, runId, uploads } };
  }

  async #callOn<M extends Method>(ref: RunRef, method: M, params: Omit<Params<M>, 'runId'>): Promise<Results[M]> {
    const { runId, nodeId } = await this.#locate(ref);
    return this.#connection.call(nodeId, method, { ...params, runId } as Params<M>);
  }

  async #locate(ref: RunRef): Promise<RunAddress> {
    const { runId, nodeId } = typeof ref === 'string' ? readReceipt(ref) : ref;
    return { runId: String(runId).toLowerCase(), nodeId: await this.#chooseNode(nodeId) };
  }

  async #chooseNode(nodeId = this.#defaults.nodeId): Promise<string> {
    if (nodeId) return nodeId;
    const [only, ...others] = (await this.listNodes()).map((node) => node.nodeId);
    if (!only) throw new DockError('node_not_found', 'This app has no device. Invite one with: dock server invite');
    if (others.length === 0) return only;
    throw new DockError('node_ambiguous', `Choose a device by its nodeId: ${[only, ...others].join(', ')}.`);
  }
}
