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
  agent: about(Text, 'Its name in `agents`'),
  agentVersion: about(orNull(Text), 'As the agent reported it'),
  model: about(Type.Enum(['scripted', 'live', 'deployed']), '`deployed`: whatever model a deployed device uses'),
  fault: Optional(about(Text, 'The fault that a sweep put in. It landed, unless the verdict is `unverified`')),
  mutant: Optional(about(Text, 'The defect that was planted. Such a result says nothing about the real artifact')),
  repeat: Optional(about(Count, 'Which run of `--repeat` this is')),
  part: Optional(about(Count, 'In merged evidence: its index in `parts`')),
  verdict: about(Verdict, 'Only `passed` is proof'),
  why: Optional(about(Text, 'The first reason for any other verdict')),
  known: Optional(
    about(
      Closed({ why: Text, outcome: Type.Enum(['as-listed', 'worse', 'gone']) }),
      'The matrix lists this trial as a known failure. That changes no verdict',
    ),
  ),
  durationMs: about(Count, 'The time of the last line of its history'),
  counters: about(Dictionary(Count), 'What the witnesses counted'),
  checks: List(Closed({ id: Text, verdict: Verdict, detail: Optional(Text), seq: Optional(Count) }), {
    description: 'The verdict of each promise. `seq` is the line of the history that shows a breach',
  }),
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
    {
      description:
        'Each step and counter of the scenario: `what`, its `line` and `column` there, `verdict`, `expected`, `actual`, and the `seq` that it was judged on',
    },
  ),
  history: about(Text, 'The file that the rest of this result can be worked out from'),
});

const ManualCheck = Closed({
  id: about(Text, 'As in the matrix'),
  title: about(Text, 'What the person must find to be true'),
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
  format: about(Type.Literal(1), 'The version of this format'),
  verdict: about(
    Type.Enum(['passed', 'failed', 'unverified']),
    'Of the whole. With `mutants`: whether each was caught',
  ),
  matrix: about(Text, 'Its name. The file as run is `matrices/<name>.yaml`'),
  subject: Closed(
    {
      version: about(Text, 'The release of Seatrial'),
      revision: about(
        orNull(Type.String({ pattern: '^[0-9a-f]{40}$' })),
        'The commit that the artifact was built from',
      ),
      dirty: about(Type.Boolean(), 'The tree or the artifact differed from that commit'),
      artifact: about(
        Closed({ sha256: Sha256 }),
        'The digest of a `sha256sum` listing of the built files that ran. If merged parts differ in it, the digest of their sorted digests',
      ),
      bundle: Optional(
        about(Closed({ sha256: Sha256 }), "The digest of the bundle's SHA256SUMS, when it ran from one"),
      ),
    },
    { description: 'What was tried' },
  ),
  startedAt: about(Text, "In UTC, by that machine's clock"),
  durationMs: about(Count, 'Of the whole run; after `merge`, the sum'),
  command: about(List(Text), "The command line, without folders' names or an agent's command"),
  selection: Closed(
    {
      filtered: about(
        Type.Boolean(),
        "Paths, `--grep`, `--tag` or `--last-failed` chose something other than the matrix's own scenarios",
      ),
      scenarios: about(List(Text), 'The ids that were chosen, before any sharding'),
      shard: Optional(about(Shard, 'Which share of the trials this is, from 1')),
      repeat: about(Count, 'How often each trial ran'),
      seed: about(Count, 'Of random schedules. Each repeat takes the next'),
      sweep: Optional(about(Type.Boolean(), 'Each scenario ran again with a fault at every write and send')),
    },
    { description: 'How much of the matrix was asked for' },
  ),
  environment: Closed(
    {
      platform: about(Text, 'As Node names it: `linux`, `darwin` or `win32`'),
      arch: about(Text, 'As Node names it, such as `x64`'),
      os: about(Text, "The kernel's name and release"),
      node: about(Text, "Node's version"),
      network: about(
        Type.Enum(['loopback-only', 'refusing-proxy', 'host']),
        'What agents could reach: only loopback; whatever ignores a proxy setting; or everything',
      ),
      ci: about(orNull(Closed({ name: Text, run: orNull(Text) })), 'The CI run, if any'),
      packages: about(Dictionary(Text), 'The versions of acpx, the adapter and the libraries that are not bundled'),
    },
    { description: 'The machine. After `merge`, each text lists those of all parts' },
  ),
  agents: List(Closed({ name: Text, real: Type.Boolean(), version: orNull(Text), capabilities: List(Text) }), {
    maxItems: maxParts,
    description: 'Each agent, with the capabilities that the dock declared for it. Only the scripted one is not `real`',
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
  results: List(Result, { description: 'One for each trial' }),
  notCovered: List(
    Closed({
      what: Text,
      why: Text,
      lost: Optional(about(Type.Literal(true), 'After `merge`: no shard has it, so the verdict cannot be `passed`')),
    }),
    { description: 'What was not tried, and why. `lost` marks what is missing from merged shards' },
  ),
});

export type ManualCheck = Static<typeof ManualCheck>;
export type Result = Static<typeof Result>;
export type Evidence = Static<typeof Evidence>;
