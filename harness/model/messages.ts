import { randomUUID } from 'node:crypto';
import type { Dialect, ModelRequest } from './dialect.ts';
import { sendEvents, textOf } from './wire.ts';

/** Anthropic's messages, streamed. */
export const anthropicMessages: Dialect = {
  name: 'messages',
  path: '/messages',

  parse(body) {
    const { messages: conversation = [], tools = [], model, output_config: output } = Object(body);
    const items: ModelRequest['items'] = [];
    for (const { role, content } of conversation) {
      if (role !== 'user') continue;
      // Two prompts with no reply between them are merged into one message, so each block is an item.
      for (const block of Array.isArray(content) ? content : [{ type: 'text', text: content }]) {
        if (block.type === 'text') items.push({ user: block.text });
        if (block.type === 'tool_result') items.push({ callId: block.tool_use_id, result: textOf(block.content) });
      }
    }
    const names = tools.map((tool: unknown) => Object(tool).name);
    return { items, background: tools.length === 0, model, effort: output?.effort, tools: names };
  },

  send(response, { messages: said, call }) {
    const blocks: { start: object; deltas: object[] }[] = said.map(({ chunks }) => ({
      start: { type: 'text', text: '' },
      deltas: chunks.map((text) => ({ type: 'text_delta', text })),
    }));
    if (call) {
      blocks.push({
        start: { type: 'tool_use', id: call.id, name: call.name, input: {} },
        deltas: [{ type: 'input_json_delta', partial_json: JSON.stringify(call.input) }],
      });
    }
    const usage = { input_tokens: 3, output_tokens: 2 };
    const message = {
      id: `msg_${randomUUID()}`,
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    };
    const events = [
      { type: 'message_start', message },
      ...blocks.flatMap(({ start, deltas }, index) => [
        { type: 'content_block_start', index, content_block: start },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
    sendEvents(response, events, { named: true });
  },
};
