import { randomUUID } from 'node:crypto';
import type { PromptResponse, StopReason } from '@agentclientprotocol/sdk';
import { messageOf } from '../../../runtime/protocol/errors.ts';
import { askModel, type ModelEvent } from './model-client.ts';
import type { Session } from './session.ts';
import type { Settings } from './settings.ts';
import { Threads, type TurnRecord } from './threads.ts';
import { tools } from './tools.ts';

export interface Client {
  request(method: string, params: object): Promise<unknown>;
  notify(method: string, params: object): Promise<void>;
}

/** One turn of the scripted agent: ask the model, do what it says, and again. */
export class Turn {
  readonly client: Client;
  readonly session: Session;
  readonly record: TurnRecord;
  /** What steering has added since the model was last asked. */
  readonly steered: string[] = [];
  stopReason: StopReason = 'end_turn';
  /** To be said after the turn has ended. */
  lateText?: string;
  readonly #settings: Settings;
  readonly #interruption = new AbortController();

  constructor(client: Client, session: Session, settings: Settings, prompt: string, runId?: string) {
    this.client = client;
    this.session = session;
    this.#settings = settings;
    this.record = { turnId: randomUUID(), runId, prompt, status: 'open', messages: [] };
  }

  get sessionId(): string {
    return this.session.thread.id;
  }

  async run(preamble: string): Promise<PromptResponse & { usage: object }> {
    const { record, session } = this;
    const { signal } = this.#interruption;
    const threads = new Threads(this.#settings.home);
    session.thread.turns.push(record);
    session.thread.input.push({ role: 'user', content: record.prompt });
    threads.save(session.thread);
    await this.#extend('_seatrial/turn', { turnId: record.turnId });
    const interrupted = new Promise((resolve) =>
      signal.aborted ? resolve(undefined) : signal.addEventListener('abort', resolve),
    );
    try {
      await Promise.race([this.#converse(preamble), interrupted]);
    } catch (error) {
      if (!signal.aborted) {
        record.error = messageOf(error);
        // Like codex-acp, it shows a failure as ordinary text and ends the turn normally.
        await this.say(record.error);
      }
    }
    if (this.stopReason === 'cancelled') record.status = 'cancelled';
    else record.status = record.error || this.stopReason !== 'end_turn' ? 'failed' : 'completed';
    threads.save(session.thread);
    const usage = { inputTokens: 3, outputTokens: 2, totalTokens: 5 };
    return { stopReason: this.stopReason, usage, _meta: this.#isPlain ? undefined : { seatrial: describeEnd(record) } };
  }

  interrupt(stopReason: StopReason = 'cancelled'): void {
    this.stopReason = stopReason;
    this.#interruption.abort();
  }

  say(text: string): Promise<void> {
    return this.update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });
  }

  update(update: object): Promise<void> {
    const _meta = this.#isPlain ? undefined : { seatrial: { runId: this.record.runId } };
    return this.client.notify('session/update', { sessionId: this.sessionId, update, _meta });
  }

  received(key?: string): Promise<void> {
    return this.#extend('_seatrial/received', { key });
  }

  async isAllowed(toolCallId: string, title: string): Promise<boolean> {
    if (this.session.allowsAll) return true;
    const chosen = await this.requestPermission(toolCallId, title);
    this.session.allowsAll = chosen === 'always';
    return chosen === 'always' || chosen === 'once';
  }

  async requestPermission(toolCallId: string, title: string, sessionId = this.sessionId): Promise<string> {
    const once = { optionId: 'once', name: 'Allow once', kind: 'allow_once' };
    const always = { optionId: 'always', name: 'Always allow', kind: 'allow_always' };
    const allowing = this.#settings.quirks.includes('always-first')
      ? [{ ...always, kind: once.kind }, once]
      : [once, always];
    const options = [...allowing, { optionId: 'no', name: 'Deny', kind: 'reject_once' }];
    const reply = await this.client.request('session/request_permission', {
      sessionId,
      toolCall: { toolCallId, title },
      options,
    });
    await this.received(toolCallId);
    const { outcome, optionId = outcome } = Object(reply).outcome;
    return optionId;
  }

  get #isPlain(): boolean {
    return this.#settings.quirks.includes('plain');
  }

  async #converse(preamble: string): Promise<void> {
    const { signal } = this.#interruption;
    const { input } = this.session.thread;
    for (let acted = true; (acted || this.steered.length > 0) && !signal.aborted; ) {
      input.push(...this.steered.splice(0).map((content) => ({ role: 'user', content })));
      const events = await askModel(this.#settings.modelUrl, this.session, this.record.turnId, preamble, signal);
      acted = false;
      for (const { type, delta, item } of events) {
        if (signal.aborted) return;
        if (delta) await this.say(delta);
        if (type !== 'response.output_item.done' || !item) continue;
        input.push(item);
        acted = item.type === 'function_call';
        if (acted) await this.#act(item);
        else
          this.record.messages.push({
            phase: item.phase === 'commentary' ? 'commentary' : 'final',
            text: item.content?.[0]?.text ?? '',
          });
      }
    }
  }

  async #act({ call_id: toolCallId, name, arguments: input }: NonNullable<ModelEvent['item']>): Promise<void> {
    await this.update({ sessionUpdate: 'tool_call', toolCallId, title: name, status: 'in_progress' });
    const output = await tools[name]?.(this, JSON.parse(input) as never, toolCallId);
    if (this.#interruption.signal.aborted) return;
    await this.update({ sessionUpdate: 'tool_call_update', toolCallId, status: 'completed' });
    this.session.thread.input.push({
      type: 'function_call_output',
      call_id: toolCallId,
      output: String(output ?? 'Done.'),
    });
  }

  async #extend(method: string, params: object): Promise<void> {
    if (!this.#isPlain)
      await this.client.notify(method, { sessionId: this.sessionId, runId: this.record.runId, ...params });
  }
}

/** How a turn ended, as the extension has it. */
export function describeEnd({ status, turnId, error, messages }: TurnRecord) {
  return { status, turnId, error, text: messages.findLast(({ phase }) => phase === 'final')?.text };
}
