import { randomUUID } from 'node:crypto';
import type { Dialect, ModelRequest } from './dialect.ts';
import { sendEvents, textOf } from './wire.ts';

/** OpenAI's chat completions, streamed. */
export const chat: Dialect = {
  name: 'chat',
  path: '/chat/completions',

  parse(body, headers) {
    const { messages = [], tools = [], model, reasoning_effort: effort } = Object(body);
    const items: ModelRequest['items'] = [];
    for (const { role, content, tool_call_id: callId } of messages) {
      if (role === 'user') items.push({ user: textOf(content) });
      else if (role === 'tool') items.push({ callId, result: textOf(content) });
    }
    const threadId = Object.entries(headers)
      .find(([name]) => /^x-.*session-id$/.test(name))?.[1]
      ?.toString();
    const names = tools.map((tool: unknown) => Object(tool).function?.name);
    // An agent offers its tools in every turn, and none when it asks for a title or a summary.
    return { items, background: tools.length === 0, threadId, model, effort, tools: names };
  },

  send(response, { messages, call }) {
    const head = { id: `chatcmpl-${randomUUID()}`, object: 'chat.completion.chunk', created: 0, model: 'scripted' };
    const chunk = (delta: object, reason: string | null = null) => ({
      ...head,
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    const events: object[] = [
      chunk({ role: 'assistant' }),
      ...messages.flatMap(({ chunks }) => chunks.map((content) => chunk({ content }))),
    ];
    if (call) {
      const called = { name: call.name, arguments: JSON.stringify(call.input) };
      events.push(chunk({ tool_calls: [{ index: 0, id: call.id, type: 'function', function: called }] }));
    }
    const usage = { prompt_tokens: 3, completion_tokens: 2, total_tokens: 5 };
    sendEvents(response, [...events, { ...chunk({}, call ? 'tool_calls' : 'stop'), usage }, '[DONE]']);
  },
};
