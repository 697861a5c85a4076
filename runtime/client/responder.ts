import { setTimeout as delay } from 'node:timers/promises';
import { assertShallow } from '../protocol/depth.ts';
import { backoffMs } from '../protocol/dial.ts';
import { DockError, hasCode, messageOf } from '../protocol/errors.ts';
import { check } from '../protocol/explain.ts';
import { limits } from '../protocol/limits.ts';
import type { Params } from '../protocol/methods.ts';
import type { Approval, Ask, Delivery, Elicitation, ToolCall } from '../protocol/run.ts';
import { assertWithin } from '../protocol/sizes.ts';
import * as valid from '../protocol/validators.ts';
import type { AskContext, WatchOptions } from './types.ts';

type AnswerMethod = 'approve' | 'reply' | 'toolResult';
type Answer = { [M in AnswerMethod]: { method: M; params: Params<M> } }[AnswerMethod];
type Send = <M extends AnswerMethod>(method: M, params: Params<M>) => Promise<Delivery>;

interface Entry {
  wanted: AbortController;
  /** Kept until the device has confirmed it. */
  answer?: Answer;
  sending?: Promise<void>;
}

/** Calls the app's handlers, each at most once for an ask, and sends what they say. */
export class Responder {
  readonly #runId: string;
  readonly #options: WatchOptions;
  readonly #send: Send;
  readonly #entries = new Map<string, Entry>();

  constructor(runId: string, options: WatchOptions, send: Send) {
    this.#runId = runId;
    this.#options = options;
    this.#send = send;
  }

  get kinds(): Ask['kind'][] {
    const { onApproval = 'wait', onElicitation = 'wait', tools } = this.#options;
    const offered = {
      approval: onApproval !== 'wait',
      elicitation: onElicitation !== 'wait',
      tool: tools !== undefined,
    };
    return (['approval', 'elicitation', 'tool'] as const).filter((kind) => offered[kind]);
  }

  take(ask: Ask): void {
    if (this.#entries.has(ask.id)) {
      this.remind(ask.id);
      return;
    }
    const entry: Entry = { wanted: new AbortController() };
    this.#entries.set(ask.id, entry);
    void this.#consult(ask, { signal: entry.wanted.signal }).then((answer) => {
      entry.answer = answer;
      if (entry.wanted.signal.aborted) this.#report(entry);
      else this.#transmit(entry);
    });
  }

  /** The device says that it still waits, so an answer that was lost with the link certainly did not take effect. */
  remind(id: string): void {
    const entry = this.#entries.get(id) ?? {
      wanted: new AbortController(),
      answer: this.#toolError(id, 'The call was lost on its way to the caller. The tool did not run.'),
    };
    this.#entries.set(id, entry);
    this.#transmit(entry);
  }

  withdraw(id: string): void {
    this.#entries.get(id)?.wanted.abort();
  }

  /** Ends the answering. What was answered and never confirmed is reported as `unknown`. */
  async finish(awaitSends: boolean): Promise<void> {
    const entries = [...this.#entries.values()];
    for (const { wanted } of entries) wanted.abort();
    if (awaitSends) await Promise.all(entries.map(({ sending }) => sending));
    for (const entry of entries) this.#report(entry);
  }

  #transmit(entry: Entry): void {
    if (!entry.answer || entry.sending) return;
    entry.sending = this.#deliver(entry, entry.answer)
      .catch(() => {})
      .finally(() => {
        entry.sending = undefined;
      });
  }

  /** An answer that was turned away certainly had no effect, and the device will not ask again on this link. */
  async #deliver(entry: Entry, { method, params }: Answer): Promise<void> {
    for (let attempt = 0; ; attempt++) {
      try {
        return this.#report(entry, (await this.#send(method, params)).delivery);
      } catch (error) {
        if (!hasCode(error, 'storage_failed', 'busy')) throw error;
        await delay(backoffMs(attempt), undefined, { signal: entry.wanted.signal });
      }
    }
  }

  #report(entry: Entry, delivery: Delivery['delivery'] = 'unknown'): void {
    if (!entry.answer) return;
    const { params } = entry.answer;
    entry.answer = undefined;
    const context = 'deliveryContext' in params && { deliveryContext: params.deliveryContext };
    try {
      this.#options.onDelivery?.({ id: params.id, delivery, ...context });
    } catch {
      // It may be called when no call of the app's is left to fail, and the run is none the worse for it.
    }
  }

  #consult(ask: Ask, context: AskContext): Promise<Answer> {
    if (ask.kind === 'approval') return this.#decide(ask, context);
    return ask.kind === 'tool' ? this.#callTool(ask, context) : this.#elicit(ask, context);
  }

  async #decide(approval: Approval, context: AskContext): Promise<Answer> {
    const { onApproval } = this.#options;
    const offered = approval.options.map(({ optionId }) => optionId);
    let chosen: unknown;
    try {
      if (typeof onApproval === 'function') chosen = await onApproval(approval, context);
    } catch {
      // A handler that throws has approved nothing.
    }
    const optionId = offered.find((id) => id === chosen) ?? null;
    return { method: 'approve', params: { runId: this.#runId, id: approval.id, optionId } };
  }

  async #elicit(question: Elicitation, context: AskContext): Promise<Answer> {
    const { onElicitation } = this.#options;
    const ids = { runId: this.#runId, id: question.id };
    try {
      const reply =
        typeof onElicitation === 'function' ? await onElicitation(question, context) : { action: 'decline' };
      return { method: 'reply', params: check(valid.reply, { ...reply, ...ids }, 'The reply') };
    } catch {
      return { method: 'reply', params: { ...ids, action: 'cancel' } };
    }
  }

  async #callTool({ id, name, input }: ToolCall, context: AskContext): Promise<Answer> {
    const { tools = {} } = this.#options;
    try {
      const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
      if (!tool) throw new DockError('unsupported', `The caller that is attached has no tool "${name}".`);
      const reply = await tool.handler(input, context);
      const fields = typeof reply === 'string' ? { text: reply } : reply;
      const params = check(valid.toolResult, { ...fields, runId: this.#runId, id }, `The result of "${name}"`);
      assertShallow(params, limits.frameDepth / 2);
      assertWithin(
        Buffer.byteLength(JSON.stringify(params)),
        limits.toolResultBytes,
        `Bytes in the result of "${name}"`,
      );
      return { method: 'toolResult', params };
    } catch (error) {
      return this.#toolError(id, messageOf(error).slice(0, 16_384));
    }
  }

  #toolError(id: string, text: string): Answer {
    return { method: 'toolResult', params: { runId: this.#runId, id, text, isError: true } };
  }
}
