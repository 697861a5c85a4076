import { randomBytes, randomUUID } from 'node:crypto';
import { echoPrompt } from '../protocol/echo.ts';
import { messageOf } from '../protocol/errors.ts';
import { admit } from './admission.ts';
import type { Context } from './context.ts';
import { describeRun, readEvents } from './reading.ts';
import type { SelfTestRow } from './store/self-tests.ts';

type Verdict = Pick<SelfTestRow, 'verdict' | 'detail'>;

/** Has an agent echo a fresh word, as an ordinary stored run. Returns that agent's self-tests, this one first. */
export async function selfTest(context: Context, key?: string): Promise<SelfTestRow[]> {
  const { store, providers } = context;
  const provider = providers.get(key);
  provider.assertUsable();
  const word = randomBytes(8).toString('hex');
  const test = { runId: randomUUID(), provider: provider.key, startedAt: new Date().toISOString() };
  const save = (verdict: Verdict) => store.commit(() => store.selfTests.save({ ...test, ...verdict }));
  save({ verdict: 'unknown', detail: 'It has not finished.' });
  try {
    const mode = provider.mode && !provider.agent.lacksReadOnly ? 'read-only' : undefined;
    admit(context, { runId: test.runId, provider: provider.key, prompt: echoPrompt(word), mode });
    save(await judge(context, test.runId, word));
  } catch (error) {
    save({ verdict: 'failed', detail: messageOf(error) });
  }
  return store.selfTests.history(provider.key);
}

async function judge(context: Context, runId: string, word: string): Promise<Verdict> {
  let usedTool = false;
  for (let after = 0, over = false; !over; ) {
    const { events, run } = await readEvents(context, { runId, after, waitMs: 60_000 }, 'self-test');
    usedTool ||= events.some(({ type }) => ['activity', 'ask', 'checklist'].includes(type));
    if (usedTool) context.active.get(runId)?.cancel();
    after = events.at(-1)?.seq ?? after;
    over = run !== undefined;
  }
  const { state, text, error } = describeRun(context, runId);
  if (usedTool) return { verdict: 'failed', detail: 'The agent used a tool, which an echo does not need.' };
  if (state !== 'completed')
    return { verdict: state === 'unknown' ? state : 'failed', detail: error?.message ?? state };
  return text.trim() === word
    ? { verdict: 'passed', detail: null }
    : { verdict: 'failed', detail: 'The answer was not the echo.' };
}
