import { agentFrames, type History, select } from '../history/entries.ts';
import type { Check } from './check.ts';
import { beforeTeardown, promptOf, silentAgentWitness } from './facts.ts';

const faultsOn = (history: History, ...targets: string[]) =>
  select(history, 'fault').filter(({ target }) => targets.includes(target));
const losses = (history: History) => faultsOn(history, 'caller', 'server', 'link');

/** The dock may end a run for these reasons of its own. */
const ownCauses = ['agent_silent', 'daemon_stopped', 'not_stored', 'output_too_large'];

export const watchingIsFree: Check = {
  id: 'watching-is-free',
  promise: 'Losing the caller, the server or the link neither stops nor restarts a run.',
  applies: (history) => losses(history).length > 0 && agentFrames(history, 'prompt').length > 0,
  silence: silentAgentWitness,
  *breaches(whole) {
    const history = beforeTeardown(whole);
    const [loss] = losses(history);
    if (!loss) return;
    const wished = new Set(select(history, 'wish').map(({ run }) => run));
    const harmed = faultsOn(history, 'daemon', 'agent', 'store').length > 0;
    const looked = select(history, 'store').at(-1);
    const causeOf = (runId?: string) => looked?.runs.find((run) => run.runId === runId)?.cause ?? '';
    for (const { seq, run = '', runId } of agentFrames(history, 'cancel')) {
      const isAccounted =
        wished.has(run) ||
        ownCauses.includes(causeOf(runId)) ||
        faultsOn(history, 'daemon').some(({ action }) => action !== 'SIGKILL' && !action.startsWith('kill'));
      if (seq > loss.seq && !isAccounted)
        yield { seq, detail: `"${run}" was cancelled after its watcher was lost, and nobody asked for that.` };
    }
    for (const { runId, state, cause } of harmed ? [] : (looked?.runs ?? [])) {
      const { run = '' } = promptOf(history, runId) ?? {};
      if (state === 'unknown' && !wished.has(run) && !ownCauses.includes(cause ?? '')) {
        yield { seq: looked?.seq ?? 0, detail: `"${run}" lost its agent when only its watcher had been lost.` };
      }
    }
    for (const prompt of agentFrames(history, 'prompt').filter(({ seq }) => seq > loss.seq)) {
      if (promptOf(history, `${prompt.runId}`) !== prompt)
        yield { seq: prompt.seq, detail: `"${prompt.run}" was started again.` };
    }
  },
};
