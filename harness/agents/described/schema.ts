import { type Static, Type } from 'typebox';
import { ProviderSettings } from '../../../runtime/daemon/schemas.ts';
import { Closed, Dictionary, Text } from '../../../runtime/protocol/schemas.ts';
import { dialectNames } from '../../model/dialect.ts';

const { Optional, Array: List } = Type;
const { mode, modeIds } = ProviderSettings.properties;

const named = { name: Text, namespace: Optional({ ...Text, description: 'For the Responses API' }) };
const input = Dictionary(Type.Unknown());

const Tools = Closed(
  {
    shell: Optional(Closed({ ...named, input }, { description: 'The call that runs `{{command}}` unasked' })),
    askingShell: Optional(
      Closed({ ...named, input }, { description: 'The call that runs `{{command}}` only once it is approved' }),
    ),
    callerTool: Optional(Closed(named, { description: "What it calls the caller's tool `{{name}}`" })),
    checklist: Optional(
      Closed(
        { ...named, key: Text, item: input },
        { description: 'The call whose `key` holds the list, each `item` made from `{{text}}` and `{{status}}`' },
      ),
    ),
  },
  { description: 'How its model asks for each thing. Write `{}` for an agent that offers its model no tools' },
);

/** The keys with which a matrix describes an agent that has no adapter. */
export const describing = {
  command: Optional(List(Text, { minItems: 1, description: 'The program and arguments of your own ACP agent' })),
  env: Optional(Dictionary(Type.String(), { description: 'Its environment, which aims it at the scripted model' })),
  files: Optional(
    Dictionary(Type.Unknown(), {
      description:
        'Its configuration, by path in its home: text, or a map that is written as JSON. No run may change it',
    }),
  ),
  dialect: Optional(Type.Enum(dialectNames, { description: 'The API that it must use. Without it, any of them' })),
  tools: Optional(Tools),
  mode,
  modeIds,
  traits: Optional(
    List(Type.Enum(['modes', 'modelChoice', 'sandbox']), { description: 'What else it claims, so that this is tried' }),
  ),
};

const Description = Closed(describing);
export type Description = Static<typeof Description>;
