import { expect, test } from 'vitest';
import { ToolCalls } from './tool-calls.ts';

test("a tool's result counts as received only when a call of that tool ends with it", () => {
  const received = [];
  const calls = new ToolCalls((key) => received.push(key));
  const note = (toolCallId, title, status, text) =>
    calls.note({ sessionUpdate: 'tool_call_update', toolCallId, title, status, content: [{ text }] });
  calls.answered('result', 'lookup', 'two\n"lines"');
  note('a', 'bash', 'completed', 'two\n"lines"');
  note('b', 'dock_lookup', 'failed', 'It timed out.');
  note('c', 'dock_lookup', 'in_progress', 'two\n"lines"');
  expect(received).toEqual(['a', 'b']);
  note('c', undefined, 'completed', 'two\n"lines"');
  expect(received).toEqual(['a', 'b', 'c', 'result']);
});
