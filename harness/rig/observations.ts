import { sha256 } from '../../runtime/protocol/digest.ts';
import type { Run, RunEvent } from '../../runtime/protocol/run.ts';
import { agentFrames, select, toRanges } from '../history/entries.ts';
import { printedJson } from '../history/redactor.ts';
import { parseOrEmpty } from '../witnesses/looks.ts';
import type { Ending } from './child.ts';
import type { Rig } from './rig.ts';

/** What a step saw, which its `expect` is compared with. */
export type Observation = Record<string, unknown>;

export const endingKeys = ['exit', 'signal', 'stdout', 'stderr', 'error'];
export const eventKeys = [
  'eventCount',
  'types',
  'streamed',
  'checklists',
  'asks',
  'decisions',
  'deliveries',
  'messages',
];
export const runKeys = [
  ...endingKeys,
  ...[
    'state',
    'text',
    'provider',
    'session',
    'native',
    'usage',
    'pending',
    'acknowledged',
    'sameTurn',
    'thread',
    'toldThread',
  ],
];
/** An SDK app also gives its events, what `onDelivery` reported, and the inputs of its tools. */
export const callerKeys = [...runKeys, ...eventKeys, 'reported', 'inputs'];

/** Turns the end of a process into an observation, and records what a caller was told. */
export function observeEnding(
  rig: Rig,
  { exit, signal, stdout, stderr }: Ending,
  run?: string,
  after = 0,
): Observation {
  const { events, ...printed } = parseOrEmpty(stdout);
  const isJson = events !== undefined || Object.keys(printed).length > 0;
  if (run && events)
    rig.record({ type: 'consumed', run, after, seqs: toRanges(events.map(({ seq }: RunEvent) => seq)) });
  return {
    exit,
    signal,
    stdout: isJson ? printedJson : stdout,
    stderr,
    ...printed,
    ...(printed.runId && printed.state && observeRun(rig, printed, run)),
    ...(events && summarize(events)),
  };
}

/** What may be kept of an observation of a deployed dock: nothing that its model wrote, and no name of its machines. */
export function withoutForeignText({
  exit,
  signal,
  state,
  text,
  error,
  toldThread,
  eventCount,
  types,
  landed,
}: Observation): Observation {
  const { code, effect } = Object(error);
  const digest = typeof text === 'string' ? { sha256: sha256(text), bytes: Buffer.byteLength(text) } : undefined;
  return { exit, signal, state, text: digest, error: error && { code, effect }, toldThread, eventCount, types, landed };
}

/** Sets the native ids that the runtime reports beside those that the model saw. */
function observeRun(rig: Rig, { runId, state, text, native }: Run, run?: string): Observation {
  rig.record({ type: 'told', runId, state, textSha256: sha256(text) });
  const { threads } = rig.callers;
  if (run && native.threadId && !threads.has(native.threadId)) threads.set(native.threadId, run);
  const history = rig.history.read();
  // Where an agent names no thread to its model, the witness is the prompt that was written to the agent.
  const sessionOf = (of?: string) => agentFrames(history, 'prompt').find((frame) => of && frame.run === of)?.sessionId;
  const onThread = select(history, 'asked').filter(
    (asked) => native.threadId && (asked.threadId ?? sessionOf(asked.run)) === native.threadId,
  );
  return {
    sameTurn: onThread.some((asked) => asked.run === run && (asked.turnId ?? null) === (native.turnId ?? null)),
    thread: onThread[0]?.run ?? null,
    toldThread: threads.get(`${native.threadId}`) ?? null,
  };
}

function summarize(events: RunEvent[]): Observation {
  const of = <T extends RunEvent['type']>(type: T) =>
    events.filter((event) => event.type === type) as (RunEvent & { type: T })[];
  return {
    eventCount: events.length,
    types: [...new Set(events.map(({ type }) => type))],
    streamed: of('text')
      .map(({ text }) => text)
      .join(''),
    checklists: of('checklist').map(({ items }) => items),
    asks: of('ask').map(({ ask }) => ask),
    decisions: of('decision'),
    deliveries: of('delivery'),
    messages: of('message'),
  };
}
