import { DockError } from '../../protocol/errors.ts';
import type { ChecklistItem, EventBody, Usage } from '../../protocol/run.ts';
import type { Outcome } from '../driver.ts';

const checklistStatuses: unknown[] = ['pending', 'in_progress', 'completed', 'cancelled'];

/** Turns an ACP session update into an event. It comes straight from the agent, so nothing in it is trusted. */
export function toEvent(update: unknown): EventBody | undefined {
  const { sessionUpdate, content, entries, toolCallId, title, kind, status } = Object(update);
  switch (sessionUpdate) {
    case 'agent_message_chunk':
    case 'agent_thought_chunk': {
      const { text } = Object(content);
      const type = sessionUpdate === 'agent_message_chunk' ? 'text' : 'thought';
      return typeof text === 'string' && text !== '' ? { type, text } : undefined;
    }
    case 'tool_call':
    case 'tool_call_update':
      if (!label(toolCallId) || !(label(title) || label(status))) return undefined;
      return { type: 'activity', toolCallId, title: label(title), kind: label(kind), status: label(status) };
    case 'plan':
      return Array.isArray(entries) ? { type: 'checklist', items: entries.map(toChecklistItem) } : undefined;
    default:
      return undefined;
  }
}

/** What plain ACP says of a turn's end. Only `end_turn` is a normal one. */
export function toOutcome(response: unknown, text: string): Outcome {
  const { stopReason, usage } = Object(response);
  const common = { text, usage: toUsage(usage) };
  if (stopReason === 'end_turn') return { ...common, state: 'completed' };
  if (stopReason === 'cancelled') return { ...common, state: 'cancelled' };
  return {
    ...common,
    state: 'failed',
    error: new DockError('agent_failed', `The agent stopped with: ${label(stopReason)}.`),
  };
}

function toUsage(usage: unknown): Usage | undefined {
  const { inputTokens, outputTokens, totalTokens } = Object(usage);
  const counted = [inputTokens, outputTokens, totalTokens].every(Number.isFinite);
  return counted ? { inputTokens, outputTokens, totalTokens } : undefined;
}

function toChecklistItem(entry: unknown): ChecklistItem {
  const { content, status } = Object(entry);
  return { text: label(content) ?? '', status: checklistStatuses.includes(status) ? status : 'pending' };
}

function label(value: unknown): string | undefined {
  return typeof value === 'string' ? value.slice(0, 16_384) : undefined;
}
