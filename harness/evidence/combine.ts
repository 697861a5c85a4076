import { digestOf, sha256 } from '../../runtime/protocol/digest.ts';
import { overallVerdict } from '../checks/judge.ts';
import { usageOf } from '../live/usage.ts';
import { verdictOf } from './conclude.ts';
import { partPath, placeOf, type StoredRun, wholeOf } from './run.ts';
import type { Evidence } from './schema.ts';
import { findGaps, joinResults } from './shards.ts';

/** From the weakest isolation to the strongest. */
const networks = ['host', 'refusing-proxy', 'loopback-only'] as const;

/** The `evidence.json` of several runs together. It depends on nothing else, so that `verify` can work it out again. */
export function combine(runs: StoredRun[]): Evidence {
  const all = runs.map(({ evidence }) => evidence);
  const [first] = all as [Evidence];
  const wholes = [...Map.groupBy(runs, ({ evidence }) => wholeOf(evidence)).values()];
  const results = wholes.flatMap((shards) => joinResults(shards, runs));
  const gaps = wholes.flatMap(findGaps);
  const manual = all.flatMap((evidence) => evidence.manual ?? []);
  // Each whole run is judged as if it had not been sharded: a shard may well draw nothing that applies.
  const verdicts = wholes.map((shards) => verdictOf(shards.map(({ evidence }) => evidence)));
  return {
    format: 1,
    verdict: overallVerdict([...verdicts, ...gaps.map(() => 'unverified' as const)]),
    matrix: distinct(all.map(({ matrix }) => matrix)).join('+'),
    subject: combineSubjects(all.map(({ subject }) => subject)),
    startedAt: `${all.map(({ startedAt }) => startedAt).sort()[0]}`,
    durationMs: all.reduce((sum, { durationMs }) => sum + durationMs, 0),
    command: ['seatrial', 'merge'],
    selection: {
      filtered: all.some(({ selection }) => selection.filtered),
      scenarios: distinct(all.flatMap(({ selection }) => selection.scenarios)),
      repeat: Math.max(...all.map(({ selection }) => selection.repeat)),
      seed: first.selection.seed,
      sweep: all.some(({ selection }) => selection.sweep) || undefined,
    },
    environment: combineEnvironments(all.map(({ environment }) => environment)),
    agents: distinct(all.flatMap(({ agents }) => agents)),
    deployment: first.deployment,
    parts: all.map(({ matrix, environment: { platform, arch }, selection: { shard } }, index) => {
      return { path: partPath(index), matrix, platform, arch, shard };
    }),
    manual: manual.length > 0 ? manual : undefined,
    usage: usageOf(results),
    results,
    notCovered: distinct([...runs.flatMap((run) => gapsIn(run.evidence, all)), ...gaps]),
  };
}

function gapsIn(evidence: Evidence, all: Evidence[]): Evidence['notCovered'] {
  const place = placeOf(evidence);
  if (all.every((other) => placeOf(other) === place)) return evidence.notCovered;
  return evidence.notCovered.map(({ what, why }) => ({ what, why: `${why} (${place})` }));
}

function combineSubjects(subjects: Evidence['subject'][]): Evidence['subject'] {
  const [{ version, revision }] = subjects as [Evidence['subject']];
  const digests = distinct(subjects.map(({ artifact }) => artifact.sha256)).sort();
  return {
    version,
    revision,
    dirty: subjects.some(({ dirty }) => dirty),
    artifact: { sha256: common(digests) ?? sha256(digests.map((digest) => `${digest}\n`).join('')) },
    bundle: common(subjects.map(({ bundle }) => bundle)),
  };
}

function combineEnvironments(all: Evidence['environment'][]): Evidence['environment'] {
  const each = (pick: (one: Evidence['environment']) => string | undefined) =>
    distinct(all.flatMap((one) => pick(one) ?? [])).join(', ');
  const names = distinct(all.flatMap(({ packages }) => Object.keys(packages)));
  return {
    platform: each(({ platform }) => platform),
    arch: each(({ arch }) => arch),
    os: each(({ os }) => os),
    node: each(({ node }) => node),
    network: networks.find((kind) => all.some(({ network }) => network === kind)) ?? 'host',
    ci: common(all.map(({ ci }) => ci)) ?? null,
    packages: Object.fromEntries(names.map((name) => [name, each(({ packages }) => packages[name])])),
  };
}

function distinct<T>(values: T[]): T[] {
  return [...new Map(values.map((value) => [digestOf([value]), value])).values()];
}

function common<T>(values: T[]): T | undefined {
  return distinct(values).length === 1 ? values[0] : undefined;
}
