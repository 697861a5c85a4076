import { digestOf, sha256 } from '../../runtime/protocol/digest.ts';
import type { Ask, EventPage, Run } from '../../runtime/protocol/run.ts';
import { type Fact, toRanges } from '../history/entries.ts';
import type { Brief } from './brief.ts';
import type { SeenRequest } from './links.ts';
import { lookAtCommands, lookAtEffects } from './looks.ts';
import type { StoreReader } from './store-reader.ts';

/** Says what a reply of the daemon claims, beside what the store and the process table show at that instant. */
export function replyDescriber(brief: Brief, store: StoreReader) {
  const describeRun = ({ runId, state, text, error, native }: Run) => ({
    state,
    cause: error?.code,
    turnId: native.turnId ?? undefined,
    textSha256: sha256(text),
    storedState: store.stateOf(runId),
    ...(state === 'cancelled' && { commands: lookAtCommands(brief.rigId), effects: effectsByRun(brief.workspace) }),
  });

  const describePage = (runId: string, after: number, { events, asks }: EventPage) => {
    const stored = store.events(runId, events[0]?.seq ?? 0, events.at(-1)?.seq ?? 0);
    return {
      page: { after, seqs: toRanges(events.map(({ seq }) => seq)), stored: digestOf(stored) === digestOf(events) },
      calls: asks.filter(({ kind }) => kind === 'tool').map(({ id }) => id),
    };
  };

  const describeAsk = (ask: Ask) => ({
    id: ask.id,
    kind: ask.kind,
    toolCallId: ask.kind === 'approval' ? ask.toolCallId : undefined,
    expiresMs: Date.parse(ask.expiresAt) - brief.startedAt,
  });

  return ({ method, params }: SeenRequest, { result, error }: { result?: unknown; error?: unknown }): Fact => {
    const runId = typeof params.runId === 'string' ? params.runId : undefined;
    const page = method === 'events' ? (result as EventPage | undefined) : undefined;
    const run = page ? page.run : Object(result).state && (result as Run);
    const asks: Ask[] = [...(page?.asks ?? []), ...(run?.pending ?? [])];
    return {
      type: 'reply',
      method: method.slice(0, 80),
      runId,
      error: Object(error).data?.code,
      inputSha256: method === 'execute' && !error ? digestOf({ tools: [], ...params }) : undefined,
      shown: asks.length > 0 ? asks.map(describeAsk) : undefined,
      ...(run && describeRun(run)),
      ...(page && describePage(`${runId}`, Number(params.after), page)),
    };
  };
}

function effectsByRun(workspace: string): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { run, count } of lookAtEffects(workspace)) counts[run] = (counts[run] ?? 0) + count;
  return counts;
}
