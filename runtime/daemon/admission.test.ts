import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../platform/testing/scratch.ts';
import { assertSessionFree } from './admission.ts';
import { Store } from './store/store.ts';

// The disk filled before its prompt was sent, so that run's row still says "running", and blocks nothing itself.
test('a run whose failure could not be stored hides no later run of its session', () => {
  const store = new Store(scratch());
  onTestFinished(() => store.close());
  const context = { store, active: new Map() };
  const insert = (runId) => store.runs.insert({ runId, inputSha256: '', provider: 'agent', session: 'chat' });
  const refusal = (code) => expect.objectContaining({ code });
  insert('unstored');
  assertSessionFree(context, 'chat');

  insert('later');
  context.active.set('later', {});
  expect(() => assertSessionFree(context, 'chat')).toThrow(refusal('busy'));

  store.runs.markDispatched('later', 'thread', null);
  context.active.clear();
  expect(() => assertSessionFree(context, 'chat')).toThrow(refusal('session_blocked'));
});
