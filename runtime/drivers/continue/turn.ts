import { setTimeout as delay } from 'node:timers/promises';
import { type PromptResponse, RequestError, type SessionUpdate } from '@agentclientprotocol/sdk';
import type { Usage } from '../../protocol/run.ts';
import { type Item, type State, TurnReader, textOf } from './history.ts';
import type { Serve } from './serve.ts';

export interface Watcher {
  cancelled: AbortSignal;
  update(update: SessionUpdate): Promise<void>;
  /** Continue has the result of one of the caller's tools. */
  received(id: string): Promise<void>;
}

/** Each look costs a copy of the whole history, so they thin out while nothing happens. */
const pollMs = { first: 5, most: 200 };

/** Sends the prompt, once, and follows the turn to its end. */
export async function runTurn(
  serve: Serve,
  prompt: string,
  watcher: Watcher,
): Promise<PromptResponse & { usage?: Usage }> {
  const before = await serve.state();
  const reader = new TurnReader(before.session.history);
  await serve.send(prompt);
  for (let waitMs = pollMs.first; ; waitMs = Math.min(waitMs * 1.3, pollMs.most)) {
    // A pause stops the model's loop and leaves a command running. The dock ends that before it says `cancelled`.
    const isPaused = watcher.cancelled.aborted && (await serve.pause());
    const state = await serve.state();
    for (const news of reader.read(state.session.history)) {
      waitMs = pollMs.first;
      await ('received' in news ? watcher.received(news.received) : watcher.update(news));
    }
    const usage = usageBetween(before, state);
    if (isPaused) return { stopReason: 'cancelled', usage };
    if (!state.isProcessing && state.messageQueueLength === 0) {
      const text = finalAnswer(state, reader.replies.at(-1));
      return { stopReason: 'end_turn', usage, _meta: { seatrial: { status: 'completed', text } } };
    }
    await delay(waitMs, undefined, { signal: watcher.cancelled }).catch(() => {});
  }
}

/** Throws if the turn did not end well. That is read from Continue's report and its tool states, never from text. */
function finalAnswer({ failed }: State, last?: Item): string {
  if (failed) throw new RequestError(-32603, textOf(last) || 'Continue reported that the turn failed.');
  const blocked = last?.toolCallStates?.find(({ status }) => status === 'canceled')?.toolCall.function.name;
  if (blocked) {
    const why = `Continue ended the turn because it may not use ${blocked}.`;
    throw new RequestError(-32603, `${why} It has a shell and write access only where the owner grants full-access.`);
  }
  return last?.toolCallStates?.length ? '' : textOf(last);
}

function usageBetween(before: State, after: State): Usage | undefined {
  const spent = (kind: 'promptTokens' | 'completionTokens') =>
    (after.session.usage?.[kind] ?? 0) - (before.session.usage?.[kind] ?? 0);
  const [inputTokens, outputTokens] = [spent('promptTokens'), spent('completionTokens')];
  const totalTokens = inputTokens + outputTokens;
  return totalTokens > 0 ? { inputTokens, outputTokens, totalTokens } : undefined;
}
