import { select } from '../history/entries.ts';
import type { Check } from './check.ts';

export const leavesNothing: Check = {
  id: 'leaves-nothing',
  promise:
    "After a stop no process of ours remains. The user's files, and the agent's own configuration and login, are untouched.",
  applies: () => true,
  silence: (history) => (select(history, 'remains').length === 0 ? 'no look was taken after the stop' : undefined),
  *breaches(history) {
    for (const { seq, processes, changed } of select(history, 'remains')) {
      if (processes > 0) yield { seq, detail: `Processes that remained after the stop: ${processes}.` };
      if (changed.length > 0) yield { seq, detail: `These were changed: ${changed.join(', ')}.` };
    }
  },
};
