import { select } from '../history/entries.ts';
import type { Check } from './check.ts';

export const orderedEvents: Check = {
  id: 'ordered-events',
  promise:
    "Each run's events are numbered 1, 2, 3… and stored before they are pushed. A reader that resumes from a cursor sees no gap and no repeat.",
  applies: (history) => select(history, 'reply').some(({ page }) => page?.seqs.length),
  silence(history) {
    const wasRead = select(history, 'consumed').some(({ seqs }) => seqs.length > 0);
    return wasRead && !select(history, 'reply').some(({ page }) => page)
      ? 'a caller read events that the daemon was not seen to send'
      : undefined;
  },
  *breaches(history) {
    for (const { seq, page } of select(history, 'reply')) {
      if (page && !follows(page))
        yield { seq, detail: `A page after ${page.after} held the events ${JSON.stringify(page.seqs)}.` };
      if (page && !page.stored)
        yield { seq, detail: 'Events were sent that the store did not hold under those numbers.' };
    }
    for (const read of select(history, 'consumed')) {
      if (!follows(read))
        yield {
          seq: read.seq,
          detail: `A reader that began after ${read.after} was given ${JSON.stringify(read.seqs)}.`,
        };
    }
    for (const { seq, runs } of select(history, 'store')) {
      const gappy = runs.find(({ events, lastSeq }) => events !== lastSeq);
      if (gappy)
        yield { seq, detail: `The store holds ${gappy.events} events of a run, numbered up to ${gappy.lastSeq}.` };
    }
  },
};

function follows({ after, seqs }: { after: number; seqs: number[][] }): boolean {
  return seqs.length === 0 || (seqs.length === 1 && seqs[0]?.[0] === after + 1);
}
