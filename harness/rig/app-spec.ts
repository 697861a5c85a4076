import { type Static, Type } from 'typebox';
import { Closed, Dictionary } from '../../runtime/protocol/schemas.ts';
import { Word } from '../model/intents.ts';

const { Optional } = Type;

export const ToolSpec = Closed({
  result: Optional(Type.String({ description: 'What it returns' })),
  error: Optional(Type.String({ description: 'What it throws instead' })),
  readOnly: Optional(Type.Boolean({ description: 'True by default, so that it needs no approval' })),
  effect: Optional(Word),
  hold: Optional(Word),
  deliveryContext: Optional(Type.Unknown()),
});

/** How a caller answers. The command line can do only the first two. */
export const Answering = {
  via: Optional(
    Type.Enum(['cli', 'sdk'], { description: 'The `dock` command (the default), or an app that uses the SDK' }),
  ),
  approvals: Optional(
    Type.Enum(['deny', 'wait', 'allow', 'throw', 'vague'], {
      description: 'With `sdk` also: choose the one-time "allow", throw, or return a word that was not offered',
    }),
  ),
  tools: Optional(Dictionary(ToolSpec, { propertyNames: Word, description: "With `sdk`: the caller's tools" })),
  reply: Optional(Dictionary(Type.String(), { description: 'With `sdk`: accept forms and links, with these values' })),
  pause: Optional({ ...Word, description: 'With `sdk`: hold at the first text event until this is released' }),
};

const AnsweringObject = Type.Object(Answering);
export type Answering = Static<typeof AnsweringObject>;

/** What the trial app is told to do. */
export interface AppSpec extends Answering {
  sdk: string;
  client: string;
  receipt: string;
  /** The options of `run`. Without them it attaches. */
  options?: object;
  after?: number;
}
