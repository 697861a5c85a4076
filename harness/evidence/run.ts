import { digestOf } from '../../runtime/protocol/digest.ts';
import type { Matrix } from '../scenario/matrix.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Evidence, Result } from './schema.ts';

/** One run of `accept`, as its evidence folder has it. Merged evidence holds several. */
export interface StoredRun {
  path: string;
  evidence: Evidence;
  /** The code that is verifying it also made it. */
  isOfThisBuild: boolean;
  matrix: Matrix;
  scenarios: Map<string, Scenario>;
  /** In a sweep: for each learning result that passed, every fault that its history calls for. */
  faults: Map<Result, string[]>;
}

export type Trial = Pick<Result, 'scenario' | 'agent' | 'fault' | 'repeat' | 'mutant'>;

/** A trial's name, as `accept` prints it. No two of a run have the same. */
export function labelOf({ mutant, scenario, agent, fault, repeat }: Trial): string {
  return [mutant, scenario, agent, fault, repeat && `#${repeat}`].filter(Boolean).join(' ');
}

/** The trials of a selection before sharding and before any fault, in the order in which shards share them out. */
export function trialsOf({ selection, notCovered, agents }: Evidence): Trial[] {
  const gaps = new Set(notCovered.map(({ what }) => what));
  const covered = selection.scenarios.filter((id) => !gaps.has(id));
  const { repeat: length } = selection;
  return Array.from({ length }, (_, index) => (length > 1 ? index + 1 : undefined)).flatMap((repeat) =>
    covered.flatMap((scenario) => agents.map(({ name }) => ({ scenario, agent: name, repeat }))),
  );
}

export function runsOn({ data }: Scenario, platform: string): boolean {
  return data.platforms?.some((name) => name === platform) ?? true;
}

export function placeOf({ matrix, environment }: Evidence): string {
  return `${matrix} on ${machineOf(environment)}`;
}

export function machineOf({ platform, arch }: Evidence['environment']): string {
  return `${platform}-${arch}`;
}

/** The same for the shards of one run, and for no others. */
export function wholeOf(evidence: Evidence): string {
  const { selection, subject } = evidence;
  return digestOf([placeOf(evidence), { ...selection, shard: selection.shard?.count }, subject.bundle]);
}

export function partPath(index: number): string {
  return `parts/${index + 1}`;
}

export const worstFirst = ['failed', 'unverified', 'passed', 'not-applicable'] as const;

export function byWorst(a: Pick<Result, 'verdict'>, b: Pick<Result, 'verdict'>): number {
  return worstFirst.indexOf(a.verdict) - worstFirst.indexOf(b.verdict);
}

/** It was made with `--dock`. Such a run has no `deployment` if the dock could not be reached. */
export function isOfDeployment({ deployment, results }: Evidence): boolean {
  return deployment !== undefined || results.some(({ model }) => model === 'deployed');
}

/** It took the live path with no route out, so whatever answered was on that machine. */
export function isRehearsal({ environment, results }: Evidence): boolean {
  return environment.network === 'loopback-only' && results.some(({ model }) => model === 'live');
}

/** It does not speak for the whole of its matrix. */
export function isPartial(evidence: Evidence): boolean {
  return isOtherKind(evidence) || (evidence.selection.shard?.count ?? 1) > 1;
}

/** It is neither a plain run of the whole matrix nor a shard of one. */
export function isOtherKind(evidence: Evidence): boolean {
  const { selection, mutants } = evidence;
  return Boolean(selection.filtered || selection.sweep || mutants) || isOfDeployment(evidence) || isRehearsal(evidence);
}
