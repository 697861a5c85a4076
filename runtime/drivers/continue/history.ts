import type { PlanEntry, SessionUpdate } from '@agentclientprotocol/sdk';
import { toolPrefix } from './spec.ts';

export interface ToolState {
  toolCallId: string;
  toolCall: { function: { name: string } };
  status: string;
  parsedArgs?: Record<string, unknown>;
  output?: { content: string }[];
}

export interface Item {
  message: { role: string; content: unknown };
  toolCallStates?: ToolState[];
  conversationSummary?: string;
}

/** What `GET /state` gives, and whether Continue has reported the turn as failed. */
export interface State {
  session: { history: Item[]; usage?: { promptTokens: number; completionTokens: number } };
  isProcessing: boolean;
  messageQueueLength: number;
  failed: boolean;
}

/** An update for the caller, or the id of a result of one of its tools that has reached Continue. */
export type News = SessionUpdate | { received: string };

const statuses = { calling: 'in_progress', done: 'completed', errored: 'failed', canceled: 'failed' } as const;
/** Continue defines the first two. Markdown has no standard for the others, and these are the usual ones. */
const boxes: Record<string, string> = { ' ': 'pending', x: 'completed', '~': 'in_progress', '-': 'cancelled' };

/** Continue streams nothing: it only shows its whole history. This turns one turn's part of that into updates. */
export class TurnReader {
  /** The assistant's messages in this turn, as last seen. */
  replies: Item[] = [];
  #from: number;
  #summary?: string;
  #said = 0;
  readonly #calls = new Map<string, string>();

  constructor(before: Item[]) {
    this.#from = before.length;
    this.#summary = before[0]?.conversationSummary;
  }

  /** What is new since the last look. */
  *read(history: Item[]): Generator<News> {
    const summary = history[0]?.conversationSummary;
    // A compaction has replaced all before it with a summary.
    if (summary !== this.#summary) {
      [this.#summary, this.#from, this.#said] = [summary, 1, 0];
      this.#calls.clear();
    }
    this.replies = history.slice(this.#from).filter(({ message }) => message.role === 'assistant');
    for (const [index, item] of this.replies.entries()) {
      const text = index < this.#said ? '' : textOf(item);
      if (text) yield { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } };
      for (const call of item.toolCallStates ?? []) yield* this.#readCall(call, `${index} ${call.toolCallId}`);
    }
    this.#said = this.replies.length;
  }

  *#readCall({ toolCallId, toolCall, status: native, parsedArgs, output }: ToolState, key: string): Generator<News> {
    const before = this.#calls.get(key);
    if (native === before) return;
    this.#calls.set(key, native);
    const { name } = toolCall.function;
    const { id, isError } = native === 'done' && name.startsWith(toolPrefix) ? noteIn(output?.[0]?.content) : {};
    if (typeof id === 'string') yield { received: id };
    const status = isError ? 'failed' : (statuses[native as keyof typeof statuses] ?? 'pending');
    const { command, filepath, checklist } = parsedArgs ?? {};
    const title = [name, command ?? filepath].filter((part) => typeof part === 'string').join(' ');
    yield { sessionUpdate: before ? 'tool_call_update' : 'tool_call', toolCallId, title, status };
    if (name === 'Checklist' && status === 'completed')
      yield { sessionUpdate: 'plan', entries: toPlan(`${checklist}`) };
  }
}

export function textOf(item?: Item): string {
  return typeof item?.message.content === 'string' ? item.message.content : '';
}

/** What tools.ts has put into a result. */
function noteIn(result = ''): { id?: unknown; isError?: unknown } {
  try {
    return Object(JSON.parse(result)[0]._meta);
  } catch {
    return {};
  }
}

function toPlan(markdown: string): PlanEntry[] {
  return [...markdown.matchAll(/^[ \t]*(?:[-*+]|\d+[.)])[ \t]+\[(.?)\](.*)$/gm)].map(([, box = '', text = '']) => ({
    content: text.trim(),
    status: (boxes[box.toLowerCase()] ?? 'pending') as PlanEntry['status'],
    priority: 'medium',
  }));
}
