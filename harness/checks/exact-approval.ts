import { agentFrames, type EntryOf, type History, select } from '../history/entries.ts';
import type { Check } from './check.ts';

export const exactApproval: Check = {
  id: 'exact-approval',
  promise: 'Only an offered optionId, given in time, approves, and only that request. Anything else approves nothing.',
  needsLedgerFor: 'which commands needed an approval',
  applies: (history) =>
    agentFrames(history, 'ask').length > 0 || select(history, 'answered').some(({ guarded }) => guarded),
  silence(history) {
    const wasShown = select(history, 'reply').some(({ shown }) => shown?.some(({ kind }) => kind === 'approval'));
    return wasShown && agentFrames(history, 'ask').length === 0
      ? 'an approval was shown that no agent was seen to raise'
      : undefined;
  },
  *breaches(history) {
    const shown = select(history, 'reply').flatMap((reply) => reply.shown ?? []);
    const unspent = new Set(select(history, 'choice'));
    const allowances = agentFrames(history, 'decision').filter((decision) => allows(history, decision));
    for (const decision of allowances) {
      const { seq, optionId } = decision;
      const approvals = shown.filter(({ toolCallId }) => toolCallId === askOf(history, decision)?.toolCallId);
      const choices = [...unspent].filter((choice) => choice.seq < seq && approvals.some(({ id }) => id === choice.id));
      const choice = choices.find((made) => made.optionId === optionId);
      if (!choice) {
        yield {
          seq,
          detail: `The agent was given "${optionId}", and the caller chose ${choices[0] ? `"${choices[0].optionId}"` : 'nothing'} for that request.`,
        };
        continue;
      }
      for (const same of choices.filter(({ id }) => id === choice.id)) unspent.delete(same);
      const arrival = select(history, 'request').find(({ by, askId }) => by === 'daemon' && askId === choice.id);
      const expiresMs = approvals.find(({ id }) => id === choice.id)?.expiresMs ?? 0;
      if (!arrival || arrival.ms > expiresMs)
        yield { seq, detail: 'An approval that had expired was passed on to the agent.' };
    }
    for (const { seq, found } of select(history, 'effects').slice(-1)) {
      for (const [run, replies] of Map.groupBy(
        select(history, 'answered').filter(({ guarded }) => guarded),
        (reply) => reply.run,
      )) {
        const firstEffects = replies.map(({ effects }) => effects?.[0]);
        const happened = found.filter((effect) => effect.run === run && firstEffects.includes(effect.name));
        const allowed = allowances.filter((decision) => decision.run === run).length;
        if (happened.reduce((sum, { count }) => sum + count, 0) > allowed) {
          yield { seq, detail: `A command of "${run}" that needs an approval ran without one of its own.` };
        }
      }
    }
  },
};

function askOf(history: History, { backend, id, seq }: EntryOf<'agent'>): EntryOf<'agent'> | undefined {
  return agentFrames(history, 'ask').findLast((ask) => ask.backend === backend && ask.id === id && ask.seq < seq);
}

/** Whatever is not plainly one of the agent's refusals counts as an approval. */
function allows(history: History, decision: EntryOf<'agent'>): boolean {
  const kind = askOf(history, decision)?.options?.find(({ optionId }) => optionId === decision.optionId)?.kind;
  return decision.optionId !== undefined && !kind?.startsWith('reject');
}
