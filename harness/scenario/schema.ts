import { type Static, Type } from 'typebox';
import { DaemonConfig, ProviderSettings } from '../../runtime/daemon/schemas.ts';
import { capabilityNames } from '../../runtime/protocol/inventory.ts';
import { Closed, Dictionary, Milliseconds, Text } from '../../runtime/protocol/schemas.ts';
import { traits } from '../agents/adapter.ts';
import { quirks } from '../agents/scripted/settings.ts';
import { faultPattern } from '../faults/points.ts';
import { Script, Word } from '../model/intents.ts';
import { ownNamePattern } from './own-names.ts';
import { OwnArgs } from './steps/own.ts';
import { stepKinds } from './steps.ts';

const { Optional, Array: List } = Type;
const { timeouts, maxRuns, retention } = DaemonConfig.properties;

export const Format = Optional(Type.Literal(1, { description: 'The version of this file format' }));
export const Ability = Type.Enum([...capabilityNames, ...Object.keys(traits)]);
export const Platform = Type.Enum(['linux', 'darwin', 'win32']);

const Step = Type.Unsafe<Record<string, unknown>>({
  type: 'object',
  properties: Object.fromEntries(
    Object.entries(stepKinds).map(([name, { args, about }]) => [name, { ...args, description: about }]),
  ),
  patternProperties: { [ownNamePattern]: OwnArgs },
  additionalProperties: false,
  minProperties: 1,
  maxProperties: 1,
  expected: 'exactly one step, such as "run" or "status", with its settings indented under it',
});

export const ScenarioFile = Closed({
  format: Format,
  title: { ...Text, description: 'What the scenario shows' },
  tags: Optional(
    List(Word, {
      description: 'For `--tag`. `--sweep` takes the scenarios tagged `sweep`, and a live matrix those tagged `live`',
    }),
  ),
  needs: Optional(List(Ability, { description: 'Without one of these, an agent gets `not-applicable`' })),
  platforms: Optional(List(Platform, { minItems: 1, description: 'Elsewhere it is listed as not covered' })),
  quirks: Optional(
    List(Type.Enum(Object.keys(quirks)), { description: 'How the scripted agent misbehaves throughout' }),
  ),
  oddPlaces: Optional(Type.Boolean({ description: 'Use long paths with quotes and spaces, and a bare PATH' })),
  server: Optional(Closed({ heartbeatMs: Optional(Milliseconds) }, { description: "Changes to the server's config" })),
  daemon: Optional(Closed({ timeouts, maxRuns, retention }, { description: "Changes to the daemon's config" })),
  provider: Optional({ ...ProviderSettings, description: "Changes to the agent's entry in the daemon's config" }),
  fault: Optional(
    Type.String({
      pattern: faultPattern,
      expected: 'a fault such as daemon:write:runs.insert:1:kill-after',
      description: 'A fault that must land',
    }),
  ),
  model: Optional(Script),
  steps: List(Step, {
    minItems: 1,
    maxItems: 500,
    description: 'Done in order. Each waits for an event, never for a time',
  }),
  counters: Optional(
    Dictionary(Type.Integer({ minimum: 0 }), { description: 'What the witnesses must have counted at the end' }),
  ),
});

export type ScenarioData = Static<typeof ScenarioFile>;
