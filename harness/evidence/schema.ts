import { type Static, Type } from 'typebox';
import { Closed, Dictionary } from '../../runtime/protocol/schemas.ts';
import { Usage } from '../history/schemas.ts';

const { Optional, Array: List } = Type;
const [Text, Count] = [Type.String(), Type.Integer({ minimum: 0 })];
const orNull = <T extends Parameters<typeof List>[0]>(schema: T) => Type.Union([schema, Type.Null()]);
const about = <T extends object>(schema: T, description: string): T => ({ ...schema, description });

const Verdict = Type.Enum(['passed', 'failed', 'unverified', 'not-applicable']);
const Sha256 = Type.String({ pattern: '^[0-9a-f]{64}$' });

export const maxParts = 256;

const Release = Closed({ version: Text, sha256: Text });

export const Result = Closed({
  scenario: about(Text, 'Its id. The file as run is `scenarios/<id>.yaml`'),
  agent: Text,
  agentVersion: orNull(Text),
  model: about(Type.Enum(['scripted', 'live', 'deployed']), '`deployed`: whatever model a deployed device uses'),
  fault: Optional(about(Text, 'The fault that a sweep put in. It landed, unless the verdict is `unverified`')),
  mutant: Optional(about(Text, 'The defect that was planted. Such a result says nothing about the real artifact')),
  repeat: Optional(about(Count, 'Which run of `--repeat` this is')),
  part: Optional(about(Count, 'In merged evidence: its index in `parts`')),
  verdict: Verdict,
  why: Optional(Text),
  known: Optional(
    about(
      Closed({ why: Text, outcome: Type.Enum(['as-listed', 'worse', 'gone']) }),
      'The matrix lists this trial as a known failure. That changes no verdict',
    ),
  ),
  durationMs: Count,
  counters: Dictionary(Count),
  checks: List(Closed({ id: Text, verdict: Verdict, detail: Optional(Text), seq: Optional(Count) })),
  expectations: List(
    Closed({
      what: Text,
      verdict: Verdict,
      line: Count,
      column: Count,
      expected: Optional(Type.Unknown()),
      actual: Optional(Type.Unknown()),
      seq: Optional(Count),
    }),
  ),
  history: about(Text, 'The file that the rest of this result can be worked out from'),
});

const ManualCheck = Closed({
  id: Text,
  title: Text,
  verdict: about(Type.Enum(['passed', 'failed', 'unverified']), 'The attested outcome, or `unverified` without one'),
  attested: Optional(
    about(
      Closed({
        outcome: Type.Enum(['passed', 'failed']),
        by: Text,
        at: Text,
        artifact: about(Sha256, 'The artifact that the person tried'),
        note: Optional(Text),
      }),
      "A person's word. No witness saw it",
    ),
  ),
});

const Shard = Closed({ index: Count, count: Count });

export const Evidence = Closed({
  format: Type.Literal(1),
  verdict: Type.Enum(['passed', 'failed', 'unverified']),
  matrix: about(Text, 'Its name. The file as run is `matrices/<name>.yaml`'),
  subject: Closed({
    version: Text,
    revision: about(orNull(Type.String({ pattern: '^[0-9a-f]{40}$' })), 'The commit that the artifact was built from'),
    dirty: about(Type.Boolean(), 'The tree or the artifact differed from that commit'),
    artifact: Closed({ sha256: about(Sha256, 'The digest of the built files that ran') }),
    bundle: Optional(Closed({ sha256: about(Sha256, "The digest of the bundle's SHA256SUMS, when it ran from one") })),
  }),
  startedAt: Text,
  durationMs: Count,
  command: List(Text),
  selection: Closed({
    filtered: about(
      Type.Boolean(),
      "Paths, `--grep`, `--tag` or `--last-failed` chose something other than the matrix's own scenarios",
    ),
    scenarios: about(List(Text), 'The ids that were chosen, before any sharding'),
    shard: Optional(Shard),
    repeat: Count,
    seed: Count,
    sweep: Optional(Type.Boolean()),
  }),
  environment: Closed({
    platform: Text,
    arch: Text,
    os: Text,
    node: Text,
    network: Type.Enum(['loopback-only', 'refusing-proxy', 'host']),
    ci: about(orNull(Closed({ name: Text, run: orNull(Text) })), 'The CI run, if any'),
    packages: about(Dictionary(Text), 'The versions of acpx, the adapter and the libraries that are not bundled'),
  }),
  agents: List(Closed({ name: Text, real: Type.Boolean(), version: orNull(Text), capabilities: List(Text) }), {
    maxItems: maxParts,
  }),
  deployment: Optional(
    about(
      Closed({ client: Release, server: Release, device: Release }),
      'With `--dock`: what each part says that it is',
    ),
  ),
  mutants: Optional(
    about(List(Closed({ id: Text, promise: Text, caught: Type.Boolean() })), 'Present only with `--mutants`'),
  ),
  parts: Optional(
    about(
      List(Closed({ path: Text, matrix: Text, platform: Text, arch: Text, shard: Optional(Shard) }), {
        minItems: 1,
        maxItems: maxParts,
      }),
      'Present only after `merge`: the evidence folders, kept whole, that all the rest is worked out from',
    ),
  ),
  manual: Optional(about(List(ManualCheck), "The matrix's checks that only a person can do")),
  usage: Optional(about(Usage, 'With a live model: the sum of the `usage.` counters of the results')),
  results: List(Result),
  notCovered: List(
    Closed({
      what: Text,
      why: Text,
      lost: Optional(about(Type.Literal(true), 'After `merge`: no shard has it, so the verdict cannot be `passed`')),
    }),
  ),
});

export type ManualCheck = Static<typeof ManualCheck>;
export type Result = Static<typeof Result>;
export type Evidence = Static<typeof Evidence>;
