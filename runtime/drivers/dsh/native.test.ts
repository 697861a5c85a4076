import { expect, test } from 'vitest';
import { DshNative } from './native.ts';
import { tapMethod } from './tap-types.ts';

const normalEnd = { state: 'completed', text: 'All the text' };

async function turnOn(advertised, events) {
  const native = new DshNative('1.0', () => {});
  native.notified(tapMethod, { type: 'ready' });
  const { capabilities } = await native.connect(advertised, () => {});
  native.begin('thread', { blocks: ['Hello'] });
  const updates = events.map(([type, data]) => native.implies(tapMethod, { type, data }));
  return { capabilities, updates, outcome: await native.finish(normalEnd) };
}

const said = (text) => [
  'assistant/message',
  { message: { content: [{ type: 'text', text }] }, usage: { inputTokens: 1, cacheReadTokens: 2, outputTokens: 4 } },
];
const ended = (kind) => ['turn/end', { reason: { kind } }];

test("behind the older bridge the answer is the last message, and the usage is the whole turn's", async () => {
  expect((await turnOn({}, [said('Working'), said('Answer'), ended('completed')])).outcome).toEqual({
    state: 'completed',
    text: 'Answer',
    usage: { inputTokens: 6, outputTokens: 8, totalTokens: 14 },
  });
});

test.each([
  [[ended('max-tokens')], 'failed'],
  [[ended('blocked')], 'failed'],
  [[], 'unknown'],
])('a turn that the older bridge calls normal, after %j, is %s', async (events, state) => {
  expect((await turnOn({}, [said('Half an'), ...events])).outcome.state).toBe(state);
});

test("a newer bridge is taken at its word, and the tap's events do not double its own", async () => {
  const events = [['tool/call', { callId: 'a', name: 'bash', arguments: '{}' }], ended('max-tokens')];
  expect(await turnOn({ sessionCapabilities: { resume: {} } }, events)).toMatchObject({
    capabilities: { sessionResume: true, trueOutcome: false },
    updates: [undefined, undefined],
    outcome: normalEnd,
  });
});
