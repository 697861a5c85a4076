import { Type } from 'typebox';
import { Closed, ModeName, Name, params, Text } from '../../protocol/schemas.ts';

const { Optional } = Type;
const about = <T extends object>(schema: T, description: string): T => ({ ...schema, description });

export const defaultWaitSeconds = 45;

const Label = Type.String({ minLength: 1, maxLength: 256 });
const nodeId = Optional(about(Name, 'The device, from list_devices. Not needed when there is only one'));
const probe = Optional(Type.Boolean({ description: 'Also start each agent to learn what it offers. Sends no prompt' }));
const key = about(Label, 'The key that the run was started with');

const task = {
  key: about(Label, 'An idempotency key that no other task has ever had, such as a UUID. It names the run from now on'),
  prompt: about(Text, 'The whole task. The other agent sees nothing of your conversation'),
  nodeId,
  provider: Optional(about(Name, "The agent, from list_devices. By default, the device's preferred one")),
  model: Optional(about(Label, 'One of its models')),
  effort: Optional(about(Label, 'One of its efforts')),
};

/** The input of each tool. */
export const inputs = {
  doctor: Closed({ nodeId, probe }),
  list_devices: Closed({ probe }),
  start_run: Closed({
    ...task,
    session: Optional(about(Label, "An earlier run's session, to continue that conversation, or a new id")),
    mode: Optional(about(ModeName, "Narrows the permission mode that the device's owner has set")),
  }),
  start_review: Closed({
    ...task,
    paths: Optional(
      Type.Array(Type.String({ minLength: 1, maxLength: 4096 }), {
        maxItems: 256,
        description: 'What to look at. This is an instruction, not a sandbox: the reviewer can read other files',
      }),
    ),
  }),
  wait: Closed({
    key,
    timeoutSeconds: Optional(
      Type.Number({ minimum: 0, maximum: 3600, description: `${defaultWaitSeconds} by default; 0 only looks` }),
    ),
    offset: Optional(Type.Integer({ minimum: 0, description: 'A `nextOffset`, to read on in a long answer' })),
  }),
  steer: Closed({ key, text: about(Text, 'What to add') }),
  reply: Closed({
    key,
    id: about(Label, "The id of an entry of the run's `pending`"),
    action: Type.Enum(['accept', 'decline'], { type: 'string' }),
    optionId: Optional(about(Text, 'To accept an approval: one of its options, exactly')),
    content: params.reply.properties.content,
  }),
  cancel: Closed({ key }),
  archive_session: Closed({ session: about(Label, "A run's `session`, exactly. It is never a pattern"), nodeId }),
};

export type ToolName = keyof typeof inputs;
export type Input<N extends ToolName> = Type.Static<(typeof inputs)[N]>;
