import { digestOf } from '../../runtime/protocol/digest.ts';
import { isRehearsal, labelOf, machineOf, placeOf, type StoredRun, wholeOf } from './run.ts';
import type { Evidence } from './schema.ts';

/** Why these runs cannot stand as one piece of evidence, if they cannot. */
export function findConflict(runs: StoredRun[]): string | undefined {
  const mutated = runs.find(({ evidence }) => evidence.mutants);
  if (mutated) return `${mutated.path} is a run of mutants, which says nothing about the real artifact.`;
  // The merged folder would state the network of the others, and so no longer show it.
  const rehearsed = runs.find(({ evidence }) => isRehearsal(evidence));
  if (rehearsed && runs.some(({ evidence }) => evidence.environment.network !== 'loopback-only'))
    return `${rehearsed.path} is a rehearsal, which would pass for a live run beside runs that had a route out.`;
  return findMixedSubjects(runs) ?? findInPairs(runs, (a, b) => findOtherInputs(a, b) ?? findOverlap(a, b));
}

export function findMixedSubjects(runs: StoredRun[]): string | undefined {
  return findInPairs(runs, findOtherSubject);
}

function findInPairs(runs: StoredRun[], find: (a: StoredRun, b: StoredRun) => string | undefined): string | undefined {
  for (const [index, run] of runs.entries()) {
    for (const other of runs.slice(0, index)) {
      const cause = find(other, run);
      if (cause) return `${other.path} and ${run.path} ${cause}.`;
    }
  }
  return undefined;
}

function comparing(a: StoredRun, b: StoredRun) {
  return (pick: (run: StoredRun) => unknown) => digestOf([pick(a)]) !== digestOf([pick(b)]);
}

function findOtherSubject(a: StoredRun, b: StoredRun): string | undefined {
  const differs = comparing(a, b);
  if (differs(({ evidence: { subject } }) => [subject.revision, subject.version])) return 'are of different revisions';
  // Two platforms may build one commit into different bytes. Nothing else explains a difference.
  const isClean = [a, b].every(({ evidence: { subject } }) => subject.revision && !subject.dirty);
  const mayDiffer = isClean && differs(({ evidence }) => machineOf(evidence.environment));
  if (!mayDiffer && differs(({ evidence }) => evidence.subject.artifact)) return 'tried different artifacts';
  const areBundles = a.evidence.subject.bundle && b.evidence.subject.bundle;
  if (!mayDiffer && areBundles && differs(({ evidence }) => evidence.subject.bundle)) return 'tried different bundles';
  return undefined;
}

function findOtherInputs(a: StoredRun, b: StoredRun): string | undefined {
  const differs = comparing(a, b);
  if (differs(({ evidence }) => evidence.deployment)) return 'are not of the same deployment';
  const changed = a.scenarios.keys().find((id) => {
    const [one, other] = [a.scenarios.get(id), b.scenarios.get(id)];
    return other && one?.text !== other.text && differs((run) => run.scenarios.get(id)?.data);
  });
  if (changed) return `have different scenarios as ${changed}`;
  if (a.matrix.name !== b.matrix.name) return undefined;
  if (differs(({ matrix }) => matrix.data)) return `have different matrices as ${a.matrix.name}`;
  // An agent that could not be started has no version, and has only unverified results.
  const areKnown = [a, b].every(({ evidence }) => evidence.results.some(({ verdict }) => verdict !== 'unverified'));
  const isOnePlace = placeOf(a.evidence) === placeOf(b.evidence);
  return areKnown && isOnePlace && differs(({ evidence }) => evidence.agents) ? 'tried different agents' : undefined;
}

/** Two results of one trial would let a later pass stand beside an earlier failure as though it were another trial. */
function findOverlap({ evidence: a }: StoredRun, { evidence: b }: StoredRun): string | undefined {
  if (wholeOf(a) === wholeOf(b)) {
    if (a.selection.shard?.index === b.selection.shard?.index) return 'hold the same trials';
    if (a.selection.sweep) return undefined;
  }
  const kindOf = (evidence: Evidence) =>
    digestOf([placeOf(evidence), evidence.selection.sweep, evidence.subject.bundle]);
  if (kindOf(a) !== kindOf(b)) return undefined;
  const [both] = new Set(a.results.map(labelOf)).intersection(new Set(b.results.map(labelOf)));
  return both && `both have a result for ${both}`;
}
