import { isWider } from '../../runtime/protocol/run.ts';
import { agentFrames, type EntryOf, type History, select } from '../history/entries.ts';
import type { Check } from './check.ts';
import { isLive, reports, silentAgentWitness } from './facts.ts';

interface Turn {
  intent: EntryOf<'intent'>;
  prompt: EntryOf<'agent'>;
  /** The model's first request. */
  asked?: EntryOf<'asked'>;
}

export const sameSession: Check = {
  id: 'same-session',
  promise:
    'A later turn continues the same native thread with the same or narrower permissions, or fails. Never a silent fresh start.',
  needsLedgerFor: 'the history and the mode that reach the model',
  applies: (history) => successions(history).length > 0,
  silence: silentAgentWitness,
  *breaches(history) {
    for (const [{ prompt: first, asked: before }, { prompt, asked }] of successions(history)) {
      const { seq, run } = prompt;
      if (prompt.sessionId !== first.sessionId || (asked && asked.threadId !== before?.threadId)) {
        yield { seq, detail: `"${run}" did not continue the thread of "${first.run}".` };
      }
      const wasCompleted = reports(history).some(({ runId, state }) => runId === first.runId && state === 'completed');
      if (asked && wasCompleted && !asked.earlier.includes(`${first.run}`)) {
        yield { seq: asked.seq, detail: `The model's request for "${run}" does not hold "${first.run}".` };
      }
      if (asked?.mode && before?.mode && isWider(asked.mode, before.mode)) {
        yield { seq: asked.seq, detail: `"${run}" ran as ${asked.mode} after a turn that was ${before.mode}.` };
      }
    }
    for (const { intent, asked } of turnsOf(history)) {
      if (asked?.mode && intent.mode && isWider(asked.mode, intent.mode)) {
        yield { seq: asked.seq, detail: `"${intent.run}" asked for ${intent.mode} and ran as ${asked.mode}.` };
      }
    }
  },
};

function turnsOf(history: History): Turn[] {
  return agentFrames(history, 'prompt').flatMap((prompt) => {
    const intent = select(history, 'intent').find(({ run }) => run === prompt.run);
    return intent ? { intent, prompt, asked: select(history, 'asked').find(({ run }) => run === prompt.run) } : [];
  });
}

/** Each turn of a session, after the latest one before it that reached the model, unless it was forgotten between. */
function successions(history: History): [Turn, Turn][] {
  const turns = turnsOf(history).filter(({ intent }) => intent.session);
  const forgettings = select(history, 'reply').filter(({ method, error }) => method === 'forgetSession' && !error);
  return turns.flatMap((turn, index): [Turn, Turn][] => {
    const earlier = turns
      .slice(0, index)
      .findLast(({ intent, asked }) => (asked || isLive(history)) && intent.session === turn.intent.session);
    return !earlier || forgettings.some(({ seq }) => seq > earlier.prompt.seq && seq < turn.prompt.seq)
      ? []
      : [[earlier, turn]];
  });
}
