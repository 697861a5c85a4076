import type { EventBody } from '../../protocol/run.ts';

interface Params {
  item?: { type?: string; id?: string; call_id?: string; name?: string };
}

/** The kinds of item that codex-acp passes on as a tool call, under the id of the model's call. */
const shownItems = ['commandExecution', 'fileChange', 'mcpToolCall'];

/**
 * Finds the model's tool calls of which Codex shows nothing, such as a command that the sandbox denies at once. It needs
 * the model's raw items, which Codex gives only for a thread that it has started itself, not for a resumed one.
 */
export class UnshownCalls {
  readonly #open = new Map<string, Extract<EventBody, { type: 'activity' }>>();

  /** Takes each of Codex's notifications, and returns the calls that have now ended unshown. */
  note(method: string, { item = {} }: Params): EventBody[] {
    const { type = '', id = '' } = item;
    const { call_id: callId = id, name = type } = item;
    if (method === 'turn/completed') return this.#take(() => true);
    if (method === 'turn/plan/updated') this.#take(({ kind }) => kind === 'update_plan');
    if (method === 'item/started' && shownItems.includes(type)) this.#open.delete(id);
    if (method !== 'rawResponseItem/completed') return [];
    if (type.endsWith('_call')) this.#open.set(callId, { type: 'activity', toolCallId: callId, kind: name });
    return type.endsWith('_output') ? this.#take(({ toolCallId }) => toolCallId === callId) : [];
  }

  #take(isMeant: (call: { toolCallId: string; kind?: string }) => boolean): EventBody[] {
    const calls = [...this.#open.values()].filter(isMeant);
    for (const { toolCallId } of calls) this.#open.delete(toolCallId);
    return calls;
  }
}
