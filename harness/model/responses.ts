import { randomUUID } from 'node:crypto';
import type { Mode } from '../../runtime/protocol/run.ts';
import { parseOrEmpty } from '../witnesses/looks.ts';
import type { Call, Dialect, ModelRequest } from './dialect.ts';
import { sendEvents, textOf } from './wire.ts';

const sandboxModes: Record<string, Mode> = {
  'read-only': 'read-only',
  'workspace-write': 'workspace-write',
  'danger-full-access': 'full-access',
};

/** OpenAI's Responses API, streamed. */
export const responses: Dialect = {
  name: 'responses',
  path: '/responses',

  parse(body, headers) {
    const { input = [], text, model, reasoning } = Object(body);
    const metadata = parseOrEmpty(String(headers['x-codex-turn-metadata']));
    const items: ModelRequest['items'] = [];
    for (const { role, content, type, call_id: callId, output } of input) {
      if (role === 'user') items.push({ user: textOf(content) });
      else if (String(type).endsWith('call_output')) items.push({ callId, result: textOf(output) });
    }
    return {
      items,
      background: text?.format?.schema?.properties?.title !== undefined || (metadata.request_kind ?? 'turn') !== 'turn',
      threadId: headers['thread-id']?.toString(),
      turnId: metadata.turn_id,
      mode: isWorkspaceReadOnly(items) ? 'read-only' : sandboxModes[metadata.sandbox_mode],
      model,
      effort: reasoning?.effort,
    };
  },

  send(response, { messages, call }) {
    const events: object[] = [];
    for (const { chunks, final } of messages) {
      const item = {
        type: 'message',
        role: 'assistant',
        id: `msg_${randomUUID()}`,
        phase: final ? 'final_answer' : 'commentary',
      };
      events.push({ type: 'response.output_item.added', item: { ...item, content: [] } });
      for (const delta of chunks) events.push({ type: 'response.output_text.delta', delta });
      events.push({
        type: 'response.output_item.done',
        item: { ...item, content: [{ type: 'output_text', text: chunks.join('') }] },
      });
    }
    if (call) events.push({ type: 'response.output_item.done', item: toItem(call) });
    const usage = { input_tokens: 3, output_tokens: 2, total_tokens: 5 };
    events.push({ type: 'response.completed', response: { id: `resp_${randomUUID()}`, usage } });
    sendEvents(response, events);
  },
};

/** Codex calls a sandbox `workspace-write` if anything at all is writable, and lists what is in a message. */
function isWorkspaceReadOnly(items: ModelRequest['items']): boolean {
  const listing = items
    .flatMap((item) => ('user' in item && item.user.includes('<file_system type="restricted">') ? item.user : []))
    .at(-1);
  const root = listing && /<workspace_roots><root>(.*?)<\/root>/.exec(listing)?.[1];
  const writable = [...(listing ?? '').matchAll(/<entry access="write"><(?:path|special)>(.*?)<\//g)].map(
    ([, place = '']) => place,
  );
  return (
    Boolean(root) &&
    writable.length > 0 &&
    writable.every((place) => !place.startsWith(':') && !root?.startsWith(place))
  );
}

function toItem({ id, name, namespace, input }: Call & { id: string }): object {
  if (typeof input === 'string') return { type: 'custom_tool_call', call_id: id, name, input };
  return { type: 'function_call', call_id: id, name, namespace, arguments: JSON.stringify(input) };
}
