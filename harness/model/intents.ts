import { type Static, Type } from 'typebox';
import { Closed, Dictionary, Text } from '../../runtime/protocol/schemas.ts';

const { Optional } = Type;

export const Word = Type.String({
  pattern: '^[A-Za-z][\\w-]{0,39}$',
  expected: 'a short name of letters, digits and dashes',
});

/** What the scripted ACP agent can be told to do wrong in the middle of a turn. */
export const misdeeds = [
  'die',
  'go-silent',
  'frame-under-limit',
  'frame-over-limit',
  'flood-stderr',
  'ask-as-stranger',
  'speak-late',
  'truncate',
  'refuse',
  'drip',
] as const;

const Shell = Closed(
  {
    effect: Optional({ ...Word, description: 'First, append one line to the file of this effect' }),
    hold: Optional({ ...Word, description: 'Then wait until a step releases this name' }),
    after: Optional({ ...Word, description: 'Then have this effect' }),
    ask: Optional(Type.Boolean({ description: 'Ask for approval first' })),
    stubborn: Optional(Type.Boolean({ description: 'Hold in a child that has its own session and ignores SIGTERM' })),
    run: Optional({ ...Text, description: 'Run this shell command instead' }),
  },
  { description: 'Run a command' },
);

const Checklist = Type.Array(
  Closed({ text: Text, status: Type.Enum(['pending', 'in_progress', 'completed', 'cancelled']) }),
  {
    description: 'Replace the checklist',
  },
);

/** One thing that the model does. It names no agent: each agent's adapter turns it into that agent's tool call. */
export const Intent = Closed(
  {
    say: Optional(Type.String({ description: 'Say this. Said last, it is the final answer' })),
    stream: Optional(
      Closed(
        {
          text: Text,
          times: Type.Integer({ minimum: 1, maximum: 2 ** 24 }),
          chunks: Optional(Type.Integer({ minimum: 1, maximum: 2 ** 20 })),
        },
        { description: 'Say a text many times over, in so many chunks' },
      ),
    ),
    hold: Optional({ ...Word, description: 'Reply only once a step has released this name' }),
    shell: Optional(Shell),
    write: Optional(
      Closed({ effect: Word }, { description: "Have this effect with the agent's tool for writing files" }),
    ),
    tool: Optional(
      Closed(
        { name: Word, input: Optional(Dictionary(Type.Unknown())) },
        { description: "Call one of the caller's tools" },
      ),
    ),
    mcp: Optional(
      Closed(
        { server: Word, name: Word, input: Optional(Dictionary(Type.Unknown())) },
        { description: "Call a tool of one of the agent's own MCP servers" },
      ),
    ),
    checklist: Optional(Checklist),
    elicit: Optional(Type.Enum(['form', 'url'], { description: 'Have the agent put a question to the caller' })),
    fail: Optional(Type.Integer({ minimum: 400, maximum: 599, description: 'Answer with this HTTP status' })),
    misbehave: Optional(Type.Enum(misdeeds, { description: 'Have the scripted agent do this wrong' })),
  },
  { minProperties: 1, maxProperties: 1, expected: 'exactly one intent, such as "say" or "shell"' },
);

export const Script = Type.Array(Intent, { minItems: 1, maxItems: 200, description: 'What the model does in a turn' });

export type Intent = Static<typeof Intent>;
export type ShellIntent = Static<typeof Shell>;
export type Checklist = Static<typeof Checklist>;
export type Misdeed = (typeof misdeeds)[number];
