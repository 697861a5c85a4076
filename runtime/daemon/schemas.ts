import { Type } from 'typebox';
import { defaultTimeouts, type Timeouts } from '../protocol/limits.ts';
import { about, Closed, Dictionary, Format, Milliseconds, ModeName, Name, Text } from '../protocol/schemas.ts';

const { Optional } = Type;

export const ProviderSettings = Closed({
  command: Optional(
    Type.Array(Type.String(), { minItems: 1, description: 'The program and arguments of any ACP agent' }),
  ),
  driver: Optional(about(Name, 'The known agent that this is, where the key is another name')),
  executable: Optional(about(Text, 'For a built-in agent: the program to use')),
  home: Optional(about(Text, 'For a built-in agent: its own home folder')),
  mode: Optional(about(ModeName, 'The default mode, and the widest that a caller may ask for')),
  modeIds: Optional(
    Closed(
      { 'read-only': Optional(Text), 'workspace-write': Optional(Text), 'full-access': Optional(Text) },
      { description: 'For an agent that is not built in: its own names for the modes' },
    ),
  ),
  env: Optional(Dictionary(Type.String(), { description: 'Added to the allow-listed environment' })),
  disabled: Optional(Type.Boolean({ description: 'Refuse runs for this agent' })),
  prewarm: Optional(Type.Boolean({ description: 'Keep one back end started ahead of need' })),
});

const timeouts = Object.fromEntries(Object.keys(defaultTimeouts).map((name) => [name, Milliseconds]));

export const DaemonConfig = Closed({
  format: Format,
  nodeId: about(Name, "This device's name at the server"),
  url: about(Text, "The server's address"),
  caFile: Optional(about(Text, "A private CA to verify the server's certificate with")),
  cwd: about(Text, 'The workspace. The state folder must lie outside it'),
  providers: Optional(Dictionary(ProviderSettings, { propertyNames: Name, description: 'The agents, by key' })),
  hide: Optional(Type.Array(Text, { description: "Paths to keep from the agent's sandbox, beside the state folder" })),
  maxRuns: Optional(Type.Integer({ minimum: 1, maximum: 256, description: 'Runs at once; 8 by default' })),
  timeouts: Optional(
    Type.Unsafe<Partial<Timeouts>>({
      type: 'object',
      properties: timeouts,
      additionalProperties: false,
      description: 'Changes to the default time-outs',
    }),
  ),
  retention: Optional(
    Closed(
      { days: Optional(Type.Number({ exclusiveMinimum: 0 })), bytes: Optional(Type.Integer({ minimum: 1 })) },
      { description: 'Settled runs are forgotten, oldest first, past 30 `days` or 1 GiB of `bytes`' },
    ),
  ),
});

export const DeviceCredential = Closed({ format: Format, token: Text, invitation: Text });
