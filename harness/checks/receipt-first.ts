import { type History, select } from '../history/entries.ts';
import type { Check } from './check.ts';

const dispatches = (history: History) =>
  select(history, 'request').filter(
    ({ by, method }) => by !== 'daemon' && (method === 'prepare' || method === 'execute'),
  );

export const receiptFirst: Check = {
  id: 'receipt-first',
  promise: 'The receipt is whole, synced and private (0600) before `prepare` leaves, and it is never rewritten.',
  seenByApp: true,
  applies: (history) => dispatches(history).length > 0,
  silence(history) {
    const left = new Set(dispatches(history).flatMap(({ by, runId }) => (by === 'caller' ? runId : [])));
    const unseen = dispatches(history).some(({ runId }) => !left.has(runId));
    return unseen ? 'a request entered the server that was not seen leaving a caller' : undefined;
  },
  *breaches(history) {
    for (const { seq, by, method, receipts = [] } of dispatches(history)) {
      const when = `When "${method}" ${by === 'caller' ? 'left the caller' : 'entered the server'}`;
      const whole = receipts.filter((receipt) => receipt.whole);
      if (whole.length === 0) yield { seq, detail: `${when}, there was no whole receipt.` };
      if (whole.some(({ mode }) => mode !== '600')) yield { seq, detail: `${when}, the receipt's mode was not 600.` };
      if (by === 'caller' && !whole.some(({ synced }) => synced))
        yield { seq, detail: `${when}, the receipt was not synced.` };
    }
    const digests = new Map<string, string>();
    for (const entry of history) {
      const found = entry.type === 'receipts' ? entry.found : (entry.type === 'request' && entry.receipts) || [];
      for (const { name, sha256, whole } of found) {
        if (!whole) yield { seq: entry.seq, detail: `The receipt ${name} was seen half written.` };
        if ((digests.get(name) ?? sha256) !== sha256)
          yield { seq: entry.seq, detail: `The receipt ${name} was rewritten.` };
        digests.set(name, sha256);
      }
    }
  },
};
