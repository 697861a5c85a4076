import { type Static, Type } from 'typebox';
import { Dictionary, ModeName, Text } from '../../runtime/protocol/schemas.ts';
import { Script, Word } from '../model/intents.ts';
import { Answering } from './app-spec.ts';

const { Optional } = Type;

/** How a scenario describes a run. */
export const RunFields = {
  as: { ...Word, description: 'The name of the caller, and of its run' },
  again: Optional({ ...Word, description: "Repeat this earlier caller's very command, receipt and all" }),
  sameIdAs: Optional({ ...Word, description: "Use this earlier run's runId and input, with a receipt of its own" }),
  model: Optional({ ...Script, description: "The script of this run, in place of the scenario's" }),
  prompt: Optional(Type.String({ description: 'Text to put at the start of the prompt' })),
  promptBytes: Optional(Type.Integer({ minimum: 100, maximum: 2 ** 25, description: 'Pad the prompt to this size' })),
  recall: Optional(
    Type.Boolean({ description: "A live model is not told the answer: it must repeat its last turn's" }),
  ),
  session: Optional(Word),
  mode: Optional(ModeName),
  choose: Optional(Type.Boolean({ description: 'Ask for the second model and effort that the device advertises' })),
  modelId: Optional({ ...Text, description: 'Ask for this model' }),
  files: Optional(Dictionary(Type.String(), { description: 'Files to upload, by path' })),
  skills: Optional(Dictionary(Type.String(), { description: 'Skills to upload: the description of each, by name' })),
  outputs: Optional(Type.Boolean()),
  ...Answering,
};

const RunObject = Type.Object(RunFields);
export type RunSpec = Static<typeof RunObject> & { effort?: string };
