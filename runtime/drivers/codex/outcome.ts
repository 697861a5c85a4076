import { DockError } from '../../protocol/errors.ts';
import type { Message } from '../../protocol/run.ts';
import type { Outcome } from '../driver.ts';
import type { Item, NativeTurn } from './native-types.ts';

/** Undefined for a turn without an end: a live one and a killed one both read as `interrupted` with no `completedAt`. */
export function toOutcome({ id: turnId, status, error, completedAt, items }: NativeTurn): Outcome | undefined {
  const messages = items.filter(({ type }) => type === 'agentMessage').map(toMessage);
  const text = messages.findLast(({ phase }) => phase === 'final')?.text ?? '';
  if (status === 'failed' || (status === 'completed' && error)) {
    return {
      state: 'failed',
      text,
      turnId,
      messages,
      error: new DockError('agent_failed', error?.message ?? 'The turn failed.'),
    };
  }
  if (status === 'completed') return { state: 'completed', text, turnId, messages };
  if (status === 'interrupted' && completedAt !== null) return { state: 'cancelled', text, turnId, messages };
  return undefined;
}

/** Some models name no phase. Their last message is the answer. */
function toMessage({ text = '', phase }: Item): Message {
  return { phase: phase === 'commentary' ? 'commentary' : 'final', text };
}
