import { printableLine } from '../../runtime/platform/terminal.ts';
import { columnOf, describeRevision } from '../reporters/summary.ts';
import { readEvidence } from './read.ts';
import { labelOf } from './run.ts';
import type { Evidence, Result } from './schema.ts';
import { StoredFolder } from './stored-folder.ts';

type Facts = Map<string, string | number | null | undefined>;

/** These count polls and background work, so two runs of the same thing seldom agree on them. */
const byTiming = new Set([
  'server.events',
  'server.getExecution',
  'server.inventory',
  'server.nodes',
  'model.background',
]);

/** Prints what changed from one piece of evidence to another. Returns whether anything got worse. */
export function diff(before: string, after: string): boolean {
  const [a, b] = [readWhole(before), readWhole(after)];
  // Two runs of one agent each are compared whatever it is called, so that one agent can be set beside another.
  const isPair = [a, b].every(
    (evidence) => new Set(evidence.results.map((result) => columnOf(evidence, result))).size <= 1,
  );
  const [old, now] = [resultsByName(a, isPair), resultsByName(b, isPair)];
  const inBoth = (factsOf: (result: Result) => Facts) =>
    [...old].flatMap(([name, result]) => {
      const other = now.get(name);
      return other ? changes(factsOf(result), factsOf(other)).map((line) => `${name}: ${line}`) : [];
    });
  const [was, is] = [verdictsOf(a, old), verdictsOf(b, now)];
  const sections = {
    Versions: changes(versionsOf(a), versionsOf(b)),
    Capabilities: changes(capabilitiesOf(a, isPair), capabilitiesOf(b, isPair)),
    Verdicts: changes(was, is),
    Promises: inBoth(({ checks }) => new Map(checks.map(({ id, verdict }) => [id, verdict]))),
    Counters: inBoth(countersOf),
  };
  const lines = Object.entries(sections).flatMap(([title, found]) =>
    found.length > 0 ? [title, ...found.map((line) => `  ${line}`), ''] : [],
  );
  const worse = [...new Set([...was.keys(), ...is.keys()])].filter((name) => isWorse(was.get(name), is.get(name)));
  const conclusion = lines.length === 0 ? 'No differences.' : `Worse than before: ${worse.length}.`;
  console.log([...lines, conclusion].map(printableLine).join('\n'));
  return worse.length > 0;
}

/** Only the digests are checked: the two are often from different commits, whose checks may judge differently. */
function readWhole(path: string): Evidence {
  const folder = new StoredFolder(path);
  const evidence = readEvidence(folder);
  const [damage] = folder.findDamage();
  if (damage) throw folder.refusal(`it is not intact. ${damage}`);
  return evidence;
}

function isWorse(before: unknown, after: unknown): boolean {
  return before !== after && (before === 'passed' || after === 'failed');
}

function changes(before: Facts, after: Facts): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const [old, now] = [before.get(name) ?? 'none', after.get(name) ?? 'none'];
    return old === now ? [] : `${name}: ${old} → ${now}`;
  });
}

function resultsByName(evidence: Evidence, isPair: boolean): Map<string, Result> {
  const byName = Map.groupBy(evidence.results, (result) =>
    labelOf({ ...result, agent: isPair ? '' : columnOf(evidence, result) }),
  );
  // Merged evidence can hold a trial twice, as from a sweep and from a plain run.
  return new Map(
    [...byName].flatMap(([name, same]) => same.map((result, at) => [at > 0 ? `${name} (${at + 1})` : name, result])),
  );
}

function verdictsOf({ notCovered, manual = [], mutants = [] }: Evidence, results: Map<string, Result>): Facts {
  return new Map([
    ...notCovered.map(({ what }) => [what, 'not covered'] as const),
    ...manual.map(({ id, verdict }) => [`manual:${id}`, verdict] as const),
    // A mutant's own result is meant to fail, so what passes is its being caught.
    ...mutants.map(({ id, caught }) => [`mutant:${id}`, caught ? 'passed' : 'failed'] as const),
    ...[...results].filter(([, { mutant }]) => !mutant).map(([name, { verdict }]) => [name, verdict] as const),
  ]);
}

function countersOf({ counters, expectations }: Result): Facts {
  const isSteady = (name: string) => !byTiming.has(name) || expectations.some(({ what }) => what === name);
  return new Map(Object.entries(counters).filter(([name]) => isSteady(name)));
}

function capabilitiesOf({ agents }: Evidence, isPair: boolean): Facts {
  return new Map(
    agents.flatMap(({ name, capabilities }) =>
      capabilities.map((capability) => [isPair ? capability : `${name} ${capability}`, 'declared']),
    ),
  );
}

function versionsOf({ matrix, subject, environment, agents, deployment }: Evidence): Facts {
  const { packages, ci: _ci, ...machine } = environment;
  const versions = [...Map.groupBy(agents, ({ name }) => name)].map(([name, same]) => [
    `agent ${name}`,
    same.map(({ version }) => version ?? 'unknown').join(', '),
  ]);
  return new Map(
    Object.entries({
      matrix,
      seatrial: subject.version,
      revision: describeRevision(subject),
      artifact: subject.artifact.sha256,
      bundle: subject.bundle?.sha256,
      ...Object.fromEntries(versions),
      ...Object.fromEntries(Object.entries(deployment ?? {}).map(([part, { sha256 }]) => [`deployed ${part}`, sha256])),
      ...machine,
      ...packages,
    }),
  );
}
