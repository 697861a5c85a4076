import { agentFrames, type EntryOf, type History, select } from '../history/entries.ts';

/** Facts that several checks draw from a history. */

export function isSettled(state: string | undefined | null): boolean {
  return state === 'completed' || state === 'failed' || state === 'cancelled';
}

export function hasCapability(history: History, name: string): boolean {
  return select(history, 'start')[0]?.capabilities.includes(name) === true;
}

/** The model was a real one, so there is no ledger of what it was asked and what it answered. */
export function isLive(history: History): boolean {
  return select(history, 'start')[0]?.live !== undefined;
}

/** The daemon's replies that give a run's state. */
export function reports(history: History): (EntryOf<'reply'> & { runId: string; state: string })[] {
  return select(history, 'reply').filter((reply) => reply.runId && reply.state) as ReturnType<typeof reports>;
}

export function promptOf(history: History, runId: string): EntryOf<'agent'> | undefined {
  return agentFrames(history, 'prompt').find((prompt) => prompt.runId === runId);
}

/** How the agent answered the prompt, as read from its output. */
export function stopOf(history: History, runId: string): EntryOf<'agent'> | undefined {
  return agentFrames(history, 'stop').find((stop) => stop.runId === runId);
}

/** How the turn ended by the agent's own record. */
export function recordedStatus(history: History, run: string | undefined): string | undefined {
  return (
    run &&
    select(history, 'record')
      .at(-1)
      ?.turns.find((turn) => turn.run === run)?.status
  );
}

/** The part before the rig began to stop things on purpose. */
export function beforeTeardown(history: History): History {
  const at = history.findIndex(({ type }) => type === 'teardown');
  return at < 0 ? history : history.slice(0, at);
}

/** The model cannot be asked unless a prompt was written, so that tells whether the agent's witness can see. */
export function silentAgentWitness(history: History): string | undefined {
  const prompted = new Set(agentFrames(history, 'prompt').map(({ run }) => run ?? 'unmarked'));
  if (isLive(history) && prompted.size === 0 && select(history, 'intent').length > 0)
    return 'a run was started, and no prompt was seen';
  const unseen = select(history, 'asked').find(({ run }) => run && !prompted.has(run));
  return unseen && `the model was asked for "${unseen.run}", and no prompt was seen`;
}

/** A caller cannot be told a state that the daemon did not send. */
export function silentDaemonWitness(history: History): string | undefined {
  const reported = new Set(reports(history).map(({ runId }) => runId));
  const unseen = select(history, 'told').find(({ runId, state }) => state !== 'unknown' && !reported.has(runId));
  return unseen && 'a caller was told of a run, and no reply of the daemon was seen';
}
