import { expect, test } from 'vitest';
import { defaultTimeouts, limits } from '../../protocol/limits.ts';
import { Asks } from './asks.ts';

const options = [{ optionId: 'no', name: 'No', kind: 'reject_once' }];

test('what is open at once fits in a reply, beside its event: an ask past that is denied', async () => {
  const asks = new Asks({ commit() {}, append() {} }, defaultTimeouts);
  const question = { toolCallId: 'call', title: 'Edit', input: 'a'.repeat(limits.frameBytes / 3), options };
  const raise = () => asks.raiseApproval(question, new AbortController().signal);
  void raise();
  const second = raise();
  expect(asks.pending.length).toBe(1);
  expect(await second).toBe('no');

  asks.expire(asks.pending[0].id);
  void raise();
  expect(asks.pending.length).toBe(1);
  asks.close();
});
