import { type TProperties, Type } from 'typebox';
import { Closed, Dictionary, ModeName } from '../../runtime/protocol/schemas.ts';

const { Optional, Array: List } = Type;
const [Text, Flag, Count] = [Type.String(), Type.Boolean(), Type.Integer({ minimum: 0 })];
const TextOrNull = Type.Union([Text, Type.Null()]);
/** Runs of consecutive numbers, each as its first and last. */
const Ranges = List(List(Count, { minItems: 2, maxItems: 2 }));

const ReceiptLook = Closed({
  name: Text,
  runId: Optional(Text),
  sha256: Text,
  mode: Text,
  whole: Flag,
  synced: Optional(Flag),
});
const ShownAsk = Closed({ id: Text, kind: Text, toolCallId: Optional(Text), expiresMs: Type.Number() });

export const Caps = Closed({ turns: Count, tokens: Count, minutes: Type.Number() });
export const Usage = Closed({
  turns: Count,
  unmetered: { ...Count, description: 'Turns for which the agent reported no tokens' },
  inputTokens: Count,
  outputTokens: Count,
  totalTokens: Count,
});

function entry<T extends string, P extends TProperties>(type: T, description: string, properties: P) {
  const common = {
    seq: Count,
    /** Since the scenario began. */
    ms: Type.Integer(),
    by: Type.Enum(['rig', 'model', 'caller', 'server', 'daemon']),
    pid: Optional(Count),
  };
  return Closed({ type: Type.Literal(type), ...common, ...properties }, { description });
}

/** Every kind of line in a history. `run` is always the scenario's own name for a run. */
export const entries = {
  start: entry('start', 'The rig is about to start', {
    format: Type.Literal(1),
    scenario: Text,
    agent: Text,
    nonces: Dictionary(Text),
    capabilities: List(Text),
    fault: Optional(Text),
    /** False for a deployed dock, where only the caller has a witness. */
    witnessed: Optional(Flag),
    /** The caps of a run on a live model, which keeps no ledger: there is no `asked` and no `answered`. */
    live: Optional(Caps),
  }),
  schedule: entry('schedule', 'What a storm is about to do', { seed: Count, events: List(Text) }),
  skip: entry('skip', 'The scenario was not run', {
    verdict: Type.Enum(['unverified', 'not-applicable', 'failed']),
    why: Text,
  }),
  step: entry('step', 'A step begins', { index: Count, kind: Text }),
  observed: entry('observed', 'What a step saw', { index: Count, value: Type.Unknown() }),
  stuck: entry('stuck', 'What was waited for never happened', { index: Optional(Count), waitingFor: Text }),
  broke: entry('broke', 'The harness itself failed or was interrupted', { why: Text }),
  recovered: entry('recovered', 'After a swept fault, every run was found again by its receipt', {}),
  teardown: entry('teardown', 'The steps are over, and the rig is being stopped', {}),
  end: entry('end', 'The history is complete', {}),

  intent: entry('intent', 'A caller is about to start or join a run', {
    run: Text,
    session: Optional(Text),
    mode: Optional(ModeName),
  }),
  wish: entry('wish', 'A caller is about to cancel a run on purpose', { run: Text }),
  choice: entry('choice', 'A caller chose an option of an approval', { id: Text, optionId: Text }),
  handled: entry('handled', "A caller's tool was called", { run: Text, tool: Text }),
  told: entry('told', 'What a caller was told of a run', { runId: Text, state: Text, textSha256: Text }),
  consumed: entry('consumed', 'The event numbers that one reader was given', { run: Text, after: Count, seqs: Ranges }),
  fault: entry('fault', 'A fault landed', {
    target: Type.Enum(['caller', 'server', 'daemon', 'agent', 'link', 'store']),
    action: Text,
    point: Optional(Text),
  }),
  point: entry('point', 'A place where a fault could land was passed', { point: Text }),

  alive: entry('alive', 'A witness is in place', {}),
  request: entry('request', 'A request left a caller, or entered the server or the daemon', {
    method: Text,
    run: Optional(Text),
    runId: Optional(Text),
    /** The caller was started only to read. */
    reader: Optional(Flag),
    askId: Optional(Text),
    receipts: Optional(List(ReceiptLook)),
  }),
  reply: entry('reply', 'A reply left the daemon. `stored…` is what a second connection to the store saw then', {
    method: Text,
    runId: Optional(Text),
    error: Optional(Text),
    inputSha256: Optional(Text),
    state: Optional(Text),
    cause: Optional(Text),
    turnId: Optional(Text),
    textSha256: Optional(Text),
    storedState: Optional(TextOrNull),
    page: Optional(Closed({ after: Count, seqs: Ranges, stored: Flag })),
    shown: Optional(List(ShownAsk)),
    /** The tool calls that this reply hands over. */
    calls: Optional(List(Text)),
    /** With `cancelled`: the runs that had a live command, and how many effects each had had. */
    commands: Optional(List(Text)),
    effects: Optional(Dictionary(Count)),
  }),
  commit: entry('commit', "The daemon's store committed a change to a run or a session", {
    changes: List(Text),
    durable: Flag,
  }),
  agent: entry('agent', 'A frame was written to an agent, or for `ask` and `stop` read from one', {
    name: Type.Enum(['initialize', 'newSession', 'resume', 'setMode', 'prompt', 'cancel', 'ask', 'decision', 'stop']),
    backend: Count,
    id: Optional(Text),
    run: Optional(Text),
    runId: Optional(Text),
    sessionId: Optional(Text),
    stored: Optional(Flag),
    toolCallId: Optional(Text),
    options: Optional(List(Closed({ optionId: Text, kind: Text }))),
    optionId: Optional(Text),
    reason: Optional(Text),
  }),
  asked: entry('asked', 'The model received a request. Without `run` it is a background one, such as for a title', {
    run: Optional(Text),
    step: Optional(Count),
    threadId: Optional(Text),
    turnId: Optional(Text),
    mode: Optional(ModeName),
    model: Optional(Text),
    effort: Optional(Text),
    /** The earlier runs, and the names of the nonces, that the request holds. */
    earlier: List(Text),
    sees: List(Text),
  }),
  answered: entry('answered', 'The model replied', {
    run: Text,
    ending: Type.Enum(['call', 'answer', 'failure']),
    textSha256: Optional(Text),
    tool: Optional(Text),
    effects: Optional(List(Text)),
    /** The call needs an approval. */
    guarded: Optional(Flag),
  }),

  effects: entry('effects', 'A look at what commands and tools have done', {
    found: List(Closed({ name: Text, run: Text, count: Count })),
  }),
  receipts: entry('receipts', 'A look at the receipts', { found: List(ReceiptLook) }),
  store: entry('store', "A read-only look at the daemon's store", {
    runs: List(Closed({ runId: Text, state: Text, cause: TextOrNull, events: Count, lastSeq: Count })),
  }),
  record: entry('record', "A look at the agent's own record of its turns", {
    turns: List(Closed({ run: Optional(Text), status: Type.Enum(['completed', 'failed', 'cancelled', 'open']) })),
  }),
  privacy: entry('privacy', 'A scan for secrets and open modes', {
    of: Type.Enum(['processes', 'files']),
    scanned: Count,
    faults: List(Text),
  }),
  usage: entry('usage', "What a live model was asked, and the tokens by the agent's own account", Usage.properties),
  remains: entry('remains', 'A look at what is left after a stop', { processes: Count, changed: List(Text) }),
};

export const HistoryEntry = Type.Union(Object.values(entries));
