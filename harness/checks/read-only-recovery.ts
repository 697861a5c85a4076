import { select } from '../history/entries.ts';
import type { Check } from './check.ts';
import { silentAgentWitness } from './facts.ts';

const reads = ['nodes', 'getExecution', 'events', 'reconcile', 'detach'];

export const readOnlyRecovery: Check = {
  id: 'read-only-recovery',
  promise: 'Status, events and reconcile create no session, prompt or model request.',
  needsLedgerFor: "the model's requests",
  applies: (history) =>
    select(history, 'request').some(({ reader }) => reader) ||
    select(history, 'fault').some(({ target }) => target === 'daemon'),
  silence: silentAgentWitness,
  *breaches(history) {
    for (const { seq, reader, method } of select(history, 'request')) {
      if (reader && !reads.includes(method)) yield { seq, detail: `A caller that was only to read sent "${method}".` };
    }
    // Each run that a daemon admits pays for one session and one prompt, and each inventory for one probe.
    for (const entries of Map.groupBy(
      history.filter(({ by }) => by === 'daemon'),
      ({ pid }) => pid,
    ).values()) {
      const left = { session: 0, prompt: 0 };
      for (const entry of entries) {
        const isAdmission = entry.type === 'commit' && entry.changes.includes('runs.insert');
        if (isAdmission) left.prompt++;
        if (isAdmission || (entry.type === 'request' && entry.method === 'inventory')) left.session++;
        if (entry.type !== 'agent') continue;
        const spent = { newSession: 'session', resume: 'session', prompt: 'prompt' }[entry.name as string] as
          | keyof typeof left
          | undefined;
        if (spent && --left[spent] < 0)
          yield { seq: entry.seq, detail: `An agent was sent a ${spent} request that no new run accounts for.` };
      }
    }
    const firstTurns = new Map<string, string | undefined>();
    for (const { seq, run, turnId } of select(history, 'asked')) {
      if (!run || run === 'unmarked') continue;
      if (!firstTurns.has(run)) firstTurns.set(run, turnId);
      if (firstTurns.get(run) !== turnId) yield { seq, detail: `The model was asked for a second turn of "${run}".` };
    }
  },
};
