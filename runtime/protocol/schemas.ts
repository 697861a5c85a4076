import { type Static, type TProperties, Type } from 'typebox';
import { limits } from './limits.ts';
import { modes } from './run.ts';

/** An object that refuses keys it does not know, so that a typing mistake is never ignored. */
export const Closed = <P extends TProperties>(properties: P, options = {}) =>
  Type.Object(properties, { additionalProperties: false, ...options });

export const Dictionary = <T extends Parameters<typeof Type.Array>[0]>(value: T, options = {}) =>
  Type.Unsafe<Record<string, Static<T>>>({ type: 'object', additionalProperties: value, ...options });

export const Name = Type.String({
  pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$',
  expected: 'up to 64 letters, digits, dots, dashes or underscores',
});
export const ModeName = Type.Enum(modes);
export const Milliseconds = Type.Integer({ minimum: 1, maximum: 2 ** 31 - 1 });
export const Text = Type.String({ minLength: 1 });

const { Optional } = Type;
const RunId = Type.String({ pattern: '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$', expected: 'a UUID' });
const Digest = Type.String({ pattern: '^[0-9a-f]{64}$', expected: 'a SHA-256 digest in hex' });
const Label = Type.String({ minLength: 1, maxLength: 256 });
const Files = Type.Array(Closed({ path: Type.String(), base64: Type.String() }));
const OfRun = Closed({ runId: RunId });

const Tool = Closed({
  name: Type.String({ pattern: '^[A-Za-z0-9_-]{1,48}$', expected: 'up to 48 letters, digits, dashes or underscores' }),
  description: Type.String({ maxLength: 16_384 }),
  inputSchema: Optional(Type.Object({ type: Type.Literal('object') })),
  readOnly: Optional(Type.Boolean()),
});

/** The parameters of each device method. On the wire they travel beside `nodeId`. */
export const params = {
  inventory: Closed({ probe: Optional(Type.Boolean()) }),
  prepare: Closed({
    runId: RunId,
    files: Optional(Files),
    skills: Optional(Type.Array(Closed({ name: Name, files: Files }))),
  }),
  execute: Closed({
    runId: RunId,
    prompt: Text,
    provider: Optional(Name),
    session: Optional(Label),
    model: Optional(Label),
    effort: Optional(Label),
    mode: Optional(ModeName),
    tools: Optional(Type.Array(Tool)),
    /** What `prepare` returned. */
    uploads: Optional(Digest),
    outputs: Optional(Type.Boolean()),
  }),
  getExecution: OfRun,
  events: Closed({
    runId: RunId,
    after: Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER }),
    waitMs: Optional(Type.Integer({ minimum: 0, maximum: limits.pollMs })),
    watcher: Optional(Closed({ id: Label, answers: Type.Array(Type.Enum(['approval', 'elicitation', 'tool'])) })),
  }),
  detach: Closed({ runId: RunId, watcherId: Label }),
  approve: Closed({ runId: RunId, id: Label, optionId: Type.Union([Type.String(), Type.Null()]) }),
  reply: Closed({
    runId: RunId,
    id: Label,
    action: Type.Enum(['accept', 'decline', 'cancel']),
    content: Optional(
      Dictionary(Type.Union([Type.String(), Type.Number(), Type.Boolean(), Type.Array(Type.String())])),
    ),
  }),
  toolResult: Closed({
    runId: RunId,
    id: Label,
    text: Type.String(),
    isError: Optional(Type.Boolean()),
    deliveryContext: Optional(Type.Unknown()),
  }),
  cancel: OfRun,
  steer: Closed({ runId: RunId, text: Text }),
  reconcile: OfRun,
  acknowledge: OfRun,
  collect: OfRun,
  release: OfRun,
  forgetSession: Closed({ session: Label }),
};

const Endpoint = {
  format: Type.Literal(1),
  url: Type.String({ pattern: '^wss?://', expected: 'a ws:// or wss:// address' }),
  caFile: Optional(Text),
};
const Token = Type.String({ pattern: '^[!-~]{1,256}$', expected: 'a token as the server issued it' });

export const ClientConfig = Closed({ ...Endpoint, token: Token, nodeId: Optional(Name) });
export const Pairing = Closed({ ...Endpoint, nodeId: Name, invitation: Token, expiresAt: Text });
export const Receipt = Closed({
  format: Type.Literal(1),
  runId: RunId,
  nodeId: Name,
  inputSha256: Digest,
  createdAt: Text,
});
