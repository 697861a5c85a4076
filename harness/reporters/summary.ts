import { printableLine } from '../../runtime/platform/terminal.ts';
import { describeKnown } from '../evidence/known.ts';
import { byWorst, isOfDeployment, isRehearsal, labelOf, worstFirst } from '../evidence/run.ts';
import type { Evidence, ManualCheck, Result } from '../evidence/schema.ts';
import { describeUsage } from '../live/usage.ts';
import { isOwnName } from '../scenario/own-names.ts';

const networks = {
  'loopback-only': 'loopback only',
  'refusing-proxy': 'a proxy setting that refuses everything, which a program can ignore',
  host: "the machine's own, not isolated",
};

export function tally(results: Result[]): string {
  const groups = Map.groupBy(results, ({ verdict }) => verdict);
  const counts = worstFirst.flatMap((verdict) =>
    groups.has(verdict) ? `${groups.get(verdict)?.length} ${verdict}` : [],
  );
  return counts.join(', ') || 'nothing ran';
}

/** A mutant is meant to fail. */
export function troubled(results: Result[]): Result[] {
  return results
    .filter(({ verdict, mutant }) => !mutant && (verdict === 'failed' || verdict === 'unverified'))
    .sort(byWorst);
}

/** A result's agent, and in evidence from several matrices or machines also which one. */
export function columnOf({ parts = [] }: Evidence, { agent, part }: Result): string {
  const places = parts.map(({ matrix, platform, arch }) => `${matrix} on ${platform}-${arch}`);
  return places.some((place) => place !== places[0]) ? `${agent} (${places[part ?? 0]})` : agent;
}

export function nameOf(evidence: Evidence, result: Result): string {
  return labelOf({ ...result, agent: columnOf(evidence, result) });
}

export function describeRevision({ revision, dirty }: Evidence['subject']): string {
  return `${revision ?? 'no revision'}${dirty ? ' (dirty)' : ''}`;
}

export function describeManual({ attested }: ManualCheck): string {
  if (!attested) return 'Nobody has recorded an outcome.';
  const { outcome, by, at, note } = attested;
  return `Attested as ${outcome} by ${by} at ${at}, not observed.${note ? ` ${note}` : ''}`;
}

/** What a reader must know before taking the verdict for a verdict on the whole matrix. */
export function caveatsOf(evidence: Evidence): string[] {
  const { selection, mutants, agents } = evidence;
  const caught = mutants?.filter((mutant) => mutant.caught).length;
  const names = evidence.results.flatMap(({ checks, expectations }) => [
    ...checks.map(({ id }) => id),
    ...expectations.map(({ what }) => what.replace(/\..*/s, '')),
  ]);
  // A caveat goes into Markdown as it is, so a name keeps only the characters that a real one has.
  const own = [...new Set(names.filter(isOwnName).map((name) => name.replace(/[^a-z0-9-]/g, '?')))].sort().join(', ');
  return [
    own !== '' && `The project's own steps or checks took part, and their code is not in the evidence: ${own}.`,
    mutants &&
      `Altered copies ran, to try the harness itself: ${caught} of ${mutants.length} mutants were caught. This says nothing about the real artifact.`,
    selection.sweep && 'A sweep: under each fault only the promises are judged, not what the scenario expects.',
    isOfDeployment(evidence) && 'A deployed dock was tried, with a witness only in the caller.',
    isRehearsal(evidence) &&
      'A rehearsal: the live path ran with no route out, so this says nothing about a real model or login.',
    selection.filtered && 'A filtered run: it does not speak for the whole matrix.',
    selection.shard && `Shard ${selection.shard.index} of ${selection.shard.count}: the rest is in other folders.`,
    agents.every(({ real }) => !real) && 'Only the scripted agent ran: this says nothing about a real one.',
  ].filter((caveat) => typeof caveat === 'string');
}

export function factsOf(evidence: Evidence): [name: string, value: string][] {
  const { subject, environment, agents, results, parts, deployment } = evidence;
  const versions = (named: object) => Object.entries(named).map(([name, version]) => `${name} ${version}`);
  const facts = {
    Revision: describeRevision(subject),
    Artifact: subject.artifact.sha256,
    Bundle: subject.bundle?.sha256,
    Deployment: Object.entries(deployment ?? {})
      .map(([part, { version, sha256 }]) => `${part} ${version} ${sha256}`)
      .join(', '),
    Agents: agents.map(({ name, version }) => `${name} ${version ?? '(version unknown)'}`).join(', '),
    Model: [...new Set(results.map(({ model }) => model))].join(', '),
    Spent: evidence.usage && describeUsage(evidence.usage),
    Machine: `${environment.platform} ${environment.arch}, ${environment.os}, Node ${environment.node}`,
    Network: networks[environment.network],
    Packages: versions({ seatrial: subject.version, ...environment.packages }).join(', '),
    Started: `${evidence.startedAt}, for ${seconds(evidence.durationMs)} s`,
    Command: evidence.command.join(' '),
    CI: environment.ci && `${environment.ci.name} ${environment.ci.run ?? ''}`.trim(),
    Merged: parts && `${parts.length} run(s)`,
  };
  return Object.entries(facts).flatMap(([name, value]) => (value ? [[name, value]] : []));
}

export function knownLines(evidence: Evidence): string[] {
  return evidence.results.flatMap((result) =>
    result.known ? printableLine(`${nameOf(evidence, result)}: ${describeKnown(result)}`) : [],
  );
}

export function gapLines({ notCovered }: Evidence): string[] {
  return notCovered.map(({ what, why }) => printableLine(`Not covered: ${what} (${why})`));
}

export function atMost(count: number, lines: string[]): string[] {
  return lines.length > count ? [...lines.slice(0, count), `… and ${lines.length - count} more`] : lines;
}

export function seconds(ms: number, digits = 1): string {
  return (ms / 1000).toFixed(digits);
}
