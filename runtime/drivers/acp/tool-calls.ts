import type { Turn } from '../driver.ts';

/** The agent's tool calls in one turn, as its session updates show them. */
export class ToolCalls {
  readonly #open = new Map<unknown, { title?: string; rawInput?: unknown }>();
  readonly #results = new Set<{ id: string; name: string; text: string }>();
  readonly #received: Turn['received'];

  /** `received` is called for an answer that the end of its call shows to have arrived. */
  constructor(received: Turn['received']) {
    this.#received = received;
  }

  note(update: unknown): void {
    const { sessionUpdate, toolCallId, title, rawInput, status, content, rawOutput } = Object(update);
    if (!['tool_call', 'tool_call_update'].includes(sessionUpdate) || typeof toolCallId !== 'string') return;
    const before = this.#open.get(toolCallId);
    const call = {
      title: typeof title === 'string' && title ? title : before?.title,
      rawInput: rawInput ?? before?.rawInput,
    };
    if (status !== 'completed' && status !== 'failed') return void this.#open.set(toolCallId, call);
    this.#open.delete(toolCallId);
    this.#received(toolCallId);
    const candidates = [...this.#results].filter(({ name }) => `${before?.title} ${title}`.includes(name));
    const result = candidates.find(({ text }) =>
      JSON.stringify([content, rawOutput]).includes(JSON.stringify(text).slice(1, -1)),
    );
    if (result && this.#results.delete(result)) this.#received(result.id);
  }

  /** A request for approval need not repeat what the agent has already said of the call. */
  describe(toolCallId: string): { title?: string; rawInput?: unknown } {
    return this.#open.get(toolCallId) ?? {};
  }

  /** A result of one of the caller's tools is on its way to the agent. */
  answered(id: string, name: string, text: string): void {
    this.#results.add({ id, name, text });
  }
}
