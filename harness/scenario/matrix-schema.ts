import { type Static, Type } from 'typebox';
import { Closed, Name, Text } from '../../runtime/protocol/schemas.ts';
import { describing } from '../agents/described/schema.ts';
import { Ability, Format, Platform } from './schema.ts';

const { Optional, Array: List } = Type;

const KnownFailure = Closed({
  scenario: { ...Text, description: 'Its id' },
  why: { ...Text, description: 'What the agent does that makes it fail' },
  breaks: Optional(List(Text, { description: 'The promises that it breaks. No other broken promise is excused' })),
});

export const MatrixFile = Closed({
  format: Format,
  title: Optional(Text),
  platform: Optional({ ...Platform, description: 'Elsewhere nothing is run. Without it, any platform will do' }),
  model: Type.Enum(['scripted', 'live'], { description: 'A live matrix runs only with `--model live`' }),
  agents: List(
    Closed({
      name: Name,
      requires: Optional(List(Ability, { description: 'If the agent lacks one of these, the matrix fails' })),
      ...describing,
      knownFailures: Optional(
        List(KnownFailure, {
          description: 'Each stays `failed`, but `accept` exits 1 only once it no longer fails so',
        }),
      ),
    }),
    { minItems: 1 },
  ),
  scenarios: List(Text, { minItems: 1, description: 'Patterns of scenario ids, such as `receipt/*` or `**`' }),
  exclude: Optional(List(Text, { description: 'Patterns of ids to leave out' })),
  ownSteps: Optional({ ...Text, description: "A TypeScript file with the project's step kinds, relative to this one" }),
  ownChecks: Optional({ ...Text, description: "A TypeScript file with the project's checks, relative to this one" }),
  manual: Optional(
    List(Closed({ id: Name, title: { ...Text, description: 'What the person must find to be true' } }), {
      description: 'Checks that only a person can do. Each is `unverified` until `seatrial attest` records its outcome',
    }),
  ),
});

export type MatrixData = Static<typeof MatrixFile>;
