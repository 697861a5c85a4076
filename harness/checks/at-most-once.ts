import { agentFrames, select } from '../history/entries.ts';
import { type Check, repeats } from './check.ts';
import { isLive, silentAgentWitness } from './facts.ts';

export const atMostOnce: Check = {
  id: 'at-most-once',
  promise:
    'A runId reaches the agent at most once. The same id and input joins the run; other input is a conflict. A tool call or a decision is never sent again either.',
  needsLedgerFor: 'how often the model called a tool',
  applies: (history) => select(history, 'request').some(({ method }) => method === 'execute'),
  silence: silentAgentWitness,
  *breaches(history) {
    for (const { seq, run, runId } of repeats(agentFrames(history, 'prompt'), (prompt) => prompt.run ?? prompt.runId)) {
      yield { seq, detail: `The prompt of "${run ?? runId}" was written to an agent again.` };
    }
    for (const { seq, turns } of select(history, 'record')) {
      for (const { run } of repeats(turns, (turn) => turn.run ?? turn))
        yield { seq, detail: `The agent's record holds "${run}" twice.` };
    }
    const executes = select(history, 'request').filter(({ by, method }) => by === 'caller' && method === 'execute');
    for (const { seq } of repeats(executes, ({ pid, runId }) => `${pid} ${runId}`)) {
      yield { seq, detail: 'A caller sent "execute" again, though the first may have taken effect.' };
    }
    const accepted = select(history, 'reply').filter(({ inputSha256 }) => inputSha256);
    for (const [first, ...later] of Map.groupBy(accepted, ({ runId }) => runId).values()) {
      const other = later.find(({ inputSha256 }) => inputSha256 !== first?.inputSha256);
      if (other) yield { seq: other.seq, detail: 'A runId was accepted with other input.' };
    }
    for (const { seq } of repeats(agentFrames(history, 'decision'), ({ backend, id }) => `${backend} ${id}`)) {
      yield { seq, detail: 'An agent was given a second decision on one request.' };
    }
    const calls = select(history, 'reply').flatMap(({ seq, calls: ids = [] }) => ids.map((id) => ({ seq, id })));
    for (const { seq } of repeats(calls, ({ id }) => id))
      yield { seq, detail: 'A tool call was sent to a caller again.' };
    if (isLive(history)) {
      const extra = select(history, 'handled')[calls.length];
      if (extra) yield { seq: extra.seq, detail: `The tool "${extra.tool}" ran more often than it was sent a call.` };
      return;
    }
    const wanted = Map.groupBy(select(history, 'answered'), ({ run, tool }) => `${run} ${tool}`);
    for (const [key, handled] of Map.groupBy(select(history, 'handled'), ({ run, tool }) => `${run} ${tool}`)) {
      const extra = handled[wanted.get(key)?.length ?? 0];
      if (extra) yield { seq: extra.seq, detail: `The tool "${extra.tool}" ran more often than the model called it.` };
    }
  },
};
