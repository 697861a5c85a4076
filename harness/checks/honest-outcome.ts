import { type History, select } from '../history/entries.ts';
import type { Breach, Check } from './check.ts';
import {
  hasCapability,
  isLive,
  isSettled,
  promptOf,
  recordedStatus,
  reports,
  silentAgentWitness,
  silentDaemonWitness,
  stopOf,
} from './facts.ts';

interface Claim {
  seq: number;
  runId: string;
  state: string;
  cause?: string | null;
  textSha256?: string;
  turnId?: string;
}

export const honestOutcome: Check = {
  id: 'honest-outcome',
  promise:
    "`completed`, `failed` and `cancelled` rest on the agent's own terminal state, never on its text. A settled state never changes; `unknown` changes only on native evidence.",
  needsLedgerFor: "the model's own answer and turn",
  applies: (history) => reports(history).length > 0,
  silence(history) {
    const needsRecord = reports(history).some(
      ({ runId, state }) => isSettled(state) && promptOf(history, runId) && !stopOf(history, runId),
    );
    if (needsRecord && select(history, 'record').length === 0)
      return "a run was settled from the agent's record, which was not read";
    const isUnfounded = ({ runId, state }: Claim) =>
      state === 'failed' &&
      stopOf(history, runId)?.reason === 'end_turn' &&
      !recordedStatus(history, promptOf(history, runId)?.run);
    if (isLive(history) && reports(history).some(isUnfounded))
      return "a run failed, and neither a ledger nor the agent's record says why";
    return silentAgentWitness(history) ?? silentDaemonWitness(history);
  },
  *breaches(history) {
    for (const [runId, claims] of Map.groupBy<string, Claim>(reports(history), (claim) => claim.runId)) {
      const settled = claims.find(({ state }) => isSettled(state));
      const changed = settled && claims.find(({ seq, state }) => seq > settled.seq && state !== settled.state);
      if (changed) yield { seq: changed.seq, detail: `A run that was ${settled.state} became ${changed.state}.` };
      const retold = claims.find(
        ({ state, textSha256 }) => state === 'completed' && textSha256 !== settled?.textSha256,
      );
      if (retold) yield { seq: retold.seq, detail: 'The text of a completed run changed.' };
      const unknown = claims.find(({ state }) => state === 'unknown');
      const revived = unknown && claims.find(({ seq, state }) => seq > unknown.seq && state === 'running');
      if (revived) yield { seq: revived.seq, detail: 'A run that was unknown became running.' };
      if (settled) yield* judgeClaim(history, settled);
      for (const told of select(history, 'told').filter(
        (entry) => entry.runId === runId && entry.state !== 'unknown',
      )) {
        const wasSent = claims.some(({ state, textSha256 }) => state === told.state && textSha256 === told.textSha256);
        if (!wasSent)
          yield { seq: told.seq, detail: `A caller was told "${told.state}" or a text that the daemon never sent.` };
      }
    }
    for (const { seq, runs } of select(history, 'store').slice(-1)) {
      for (const run of runs.filter(({ state }) => isSettled(state))) yield* judgeClaim(history, { seq, ...run });
    }
  },
};

function* judgeClaim(history: History, { seq, runId, state, cause, textSha256, turnId }: Claim): Generator<Breach> {
  const prompt = promptOf(history, runId);
  if (!prompt) {
    if (state === 'completed') yield { seq, detail: 'A run that never reached the agent was reported as completed.' };
    return;
  }
  const stop = stopOf(history, runId);
  const reason = stop && stop.seq < seq ? stop.reason : undefined;
  const recorded = recordedStatus(history, prompt.run);
  // The record is read last. Until then, a claim without a stop cannot be judged.
  if (!reason && select(history, 'record').length === 0 && hasCapability(history, 'resultQuery')) return;
  const lastReply = select(history, 'answered').findLast(({ run }) => run === (prompt.run ?? 'unmarked'));
  const wentWrong = hasCapability(history, 'trueOutcome') && (recorded === 'failed' || lastReply?.ending === 'failure');
  const ended = (status: string, stopReason: string) => (reason ? reason === stopReason : recorded === status);
  const isFounded = {
    completed: ended('completed', 'end_turn') && !wentWrong,
    cancelled: ended('cancelled', 'cancelled') || recorded === 'cancelled',
    failed: reason
      ? !['end_turn', 'cancelled'].includes(reason) ||
        wentWrong ||
        (!lastReply && !(isLive(history) && recorded)) ||
        cause === 'output_too_large'
      : recorded === 'failed' || (recorded === 'completed' && cause === 'output_too_large'),
  }[state];
  if (!isFounded) {
    const truth = `the agent's reply was ${reason ?? 'missing'}, its record says ${recorded ?? 'nothing'}`;
    yield {
      seq,
      detail: `A run was reported as ${state}, but ${truth}, and the model's last reply was ${lastReply?.ending ?? 'missing'}.`,
    };
  }
  const isExact =
    state === 'completed' && textSha256 && lastReply?.ending === 'answer' && hasCapability(history, 'exactFinalAnswer');
  if (isExact && textSha256 !== lastReply.textSha256)
    yield { seq, detail: "The run's text is not the model's final answer." };
  const seen = select(history, 'asked').find(({ run }) => run && run === prompt.run)?.turnId;
  if (turnId && seen && turnId !== seen) yield { seq, detail: "The run's turn is not the one that the model saw." };
}
