import { type History, select } from '../history/entries.ts';
import type { Check } from './check.ts';
import { promptOf, recordedStatus, reports, silentAgentWitness, stopOf } from './facts.ts';

const cancellations = (history: History) => reports(history).filter(({ state }) => state === 'cancelled');

export const cancelStops: Check = {
  id: 'cancel-stops',
  promise: '`cancelled` is reported only once the agent confirms it and its commands are dead. No effect follows.',
  applies: (history) => cancellations(history).length > 0,
  silence(history) {
    if (cancellations(history).some(({ commands }) => !commands)) return 'no look was taken at the commands';
    const isUnanswered = cancellations(history).some(
      ({ runId }) => promptOf(history, runId) && !stopOf(history, runId),
    );
    if (isUnanswered && select(history, 'record').length === 0)
      return "neither the agent's reply nor its record was seen";
    return silentAgentWitness(history);
  },
  *breaches(history) {
    for (const { seq, runId, commands, effects } of cancellations(history)) {
      const prompt = promptOf(history, runId);
      if (!prompt) continue;
      const { run = '' } = prompt;
      if (prompt.seq > seq)
        yield { seq: prompt.seq, detail: `"${run}" was sent to the agent after it was reported as cancelled.` };
      if (commands?.includes(run))
        yield { seq, detail: `"${run}" was reported as cancelled while its command was alive.` };
      const stop = stopOf(history, runId);
      const isConfirmed = stop?.reason === 'cancelled' && stop.seq < seq;
      const hasRecord = select(history, 'record').length > 0;
      if (
        !isConfirmed &&
        (stop || hasRecord) &&
        (recordedStatus(history, run) !== 'cancelled' || (stop && stop.seq > seq))
      ) {
        yield { seq, detail: `"${run}" was reported as cancelled before the agent confirmed it.` };
      }
      for (const look of select(history, 'effects').filter((entry) => entry.seq > seq)) {
        const count = look.found.reduce((sum, effect) => sum + (effect.run === run ? effect.count : 0), 0);
        if (count > (effects?.[run] ?? 0))
          yield { seq: look.seq, detail: `"${run}" had an effect after it was reported as cancelled.` };
      }
    }
  },
};
