import { agentFrames, select } from '../history/entries.ts';
import type { Check } from './check.ts';
import { reports, silentAgentWitness, silentDaemonWitness } from './facts.ts';

export const storedFirst: Check = {
  id: 'stored-first',
  promise: 'The run is committed before the prompt is sent. No success is reported that is not stored.',
  applies: (history) => agentFrames(history, 'prompt').length + reports(history).length > 0,
  silence(history) {
    const hasRuns = select(history, 'store').some(({ runs }) => runs.length > 0);
    if (hasRuns && select(history, 'commit').length === 0) return 'the store holds runs, and no commit was seen';
    return silentAgentWitness(history) ?? silentDaemonWitness(history);
  },
  *breaches(history) {
    for (const { seq, stored } of agentFrames(history, 'prompt')) {
      if (!stored) yield { seq, detail: 'A prompt was sent for a run that was not committed.' };
    }
    for (const { seq, durable } of select(history, 'commit')) {
      if (!durable) yield { seq, detail: 'A commit was not synced to disk.' };
    }
    for (const { seq, state, storedState } of reports(history)) {
      if (storedState === null || (state === 'completed' && storedState !== state)) {
        yield { seq, detail: `A run was reported as ${state} while the store had ${storedState ?? 'nothing'}.` };
      }
    }
  },
};
