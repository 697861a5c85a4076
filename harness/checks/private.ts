import { select } from '../history/entries.ts';
import type { Check } from './check.ts';

export const privacy: Check = {
  id: 'private',
  promise:
    'Tokens appear in no log, argument list, evidence or agent environment. State is readable by its owner alone, and lies outside the workspace.',
  applies: () => true,
  silence(history) {
    const missing = ['processes', 'files'].find(
      (of) => !select(history, 'privacy').some((scan) => scan.of === of && scan.scanned > 0),
    );
    return missing && `no ${missing} were scanned`;
  },
  *breaches(history) {
    for (const { seq, faults } of select(history, 'privacy')) for (const detail of faults) yield { seq, detail };
  },
};
