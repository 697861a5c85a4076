import { type Static, type TProperties, Type } from 'typebox';
import { limits } from './limits.ts';
import { modes } from './run.ts';

/** An object that refuses keys it does not know, so that a typing mistake is never ignored. */
export const Closed = <P extends TProperties>(properties: P, options = {}) =>
  Type.Object(properties, { additionalProperties: false, ...options });

export const Dictionary = <T extends Parameters<typeof Type.Array>[0]>(value: T, options = {}) =>
  Type.Unsafe<Record<string, Static<T>>>({ type: 'object', additionalProperties: value, ...options });

export const about = <T extends object>(schema: T, description: string): T => ({ ...schema, description });

export const Name = Type.String({
  pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$',
  expected: 'up to 64 letters, digits, dots, dashes or underscores',
});
export const ModeName = Type.Enum(modes);
export const Milliseconds = Type.Integer({ minimum: 1, maximum: 2 ** 31 - 1 });
export const Text = Type.String({ minLength: 1 });
export const Digest = Type.String({ pattern: '^[0-9a-f]{64}$', expected: 'a SHA-256 digest in hex' });

const { Optional } = Type;
const RunId = Type.String({ pattern: '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$', expected: 'a UUID' });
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
  inventory: about(
    Closed({ probe: Optional(Type.Boolean()) }),
    "Lists the device's agents. With `probe` it starts each, and sends no prompt",
  ),
  prepare: about(
    Closed({
      runId: RunId,
      files: Optional(Files),
      skills: Optional(Type.Array(Closed({ name: Name, files: Files }))),
    }),
    "Uploads a run's files and skills, and returns their digest",
  ),
  execute: about(
    Closed({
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
    'Stores and starts a run, or joins the one with this runId and input',
  ),
  getExecution: about(OfRun, 'Returns the run as it is stored'),
  events: about(
    Closed({
      runId: RunId,
      after: Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER }),
      waitMs: Optional(Type.Integer({ minimum: 0, maximum: limits.pollMs })),
      watcher: Optional(Closed({ id: Label, answers: Type.Array(Type.Enum(['approval', 'elicitation', 'tool'])) })),
    }),
    'Returns the events after a cursor, waiting up to `waitMs` for one, and what the `watcher` has to answer',
  ),
  detach: about(Closed({ runId: RunId, watcherId: Label }), "Frees a watcher's seat for whoever attaches next"),
  approve: about(
    Closed({ runId: RunId, id: Label, optionId: Type.Union([Type.String(), Type.Null()]) }),
    'Answers an approval with an offered optionId, or denies it with null',
  ),
  reply: about(
    Closed({
      runId: RunId,
      id: Label,
      action: Type.Enum(['accept', 'decline', 'cancel']),
      content: Optional(
        Dictionary(Type.Union([Type.String(), Type.Number(), Type.Boolean(), Type.Array(Type.String())])),
      ),
    }),
    'Answers a form or a link',
  ),
  toolResult: about(
    Closed({
      runId: RunId,
      id: Label,
      text: Type.String(),
      isError: Optional(Type.Boolean()),
      deliveryContext: Optional(Type.Unknown()),
    }),
    'Gives the result of a tool call',
  ),
  cancel: about(OfRun, 'Stops the run, and returns it once it has ended'),
  steer: about(Closed({ runId: RunId, text: Text }), 'Adds text to the turn that is running'),
  reconcile: about(OfRun, "Looks an `unknown` run up in the agent's own record"),
  acknowledge: about(OfRun, 'Accepts that a run stays `unknown`'),
  collect: about(OfRun, 'Returns the output files with their digests'),
  release: about(OfRun, "Deletes the run's inputs and outputs"),
  forgetSession: about(Closed({ session: Label }), 'Deletes what the dock holds of a session and its runs'),
};

export const Format = about(Type.Literal(1), 'The version of this file format');
const Endpoint = {
  format: Format,
  url: about(Type.String({ pattern: '^wss?://', expected: 'a ws:// or wss:// address' }), "The server's address"),
  caFile: Optional(about(Text, "A private CA to verify the server's certificate with, relative to this file")),
};
const Token = Type.String({ pattern: '^[!-~]{1,256}$', expected: 'a token as the server issued it' });

export const ClientConfig = Closed({
  ...Endpoint,
  token: about(Token, "The app's secret"),
  nodeId: Optional(about(Name, 'The device to use when a call names none')),
});
export const Pairing = Closed({ ...Endpoint, nodeId: Name, invitation: Token, expiresAt: Text });
export const Receipt = Closed({
  format: Format,
  runId: about(RunId, 'The run'),
  nodeId: about(Name, 'The device that it was meant for'),
  inputSha256: about(Digest, 'The digest of the prompt, the options and the files'),
  createdAt: about(Text, 'When the receipt was written'),
});
