import { type Static, type TProperties, type TSchema, Type } from 'typebox';
import { Closed } from '../../runtime/protocol/schemas.ts';
import { Word } from '../model/intents.ts';
import type { Observation } from '../rig/observations.ts';
import type { Rig } from '../rig/rig.ts';
import type { Waiter } from '../rig/waiting.ts';

export interface StepKind<Args = never> {
  about: string;
  args: TSchema;
  /** What is expected unless the step says otherwise, so that a step cannot go wrong unnoticed. */
  presumes?(args: Args): Observation;
  /** Says what this machine lacks for it, as "needs …". A scenario that uses it is then listed as not covered. */
  unavailable?(): string | undefined;
  /** Called after a swept fault has landed in the middle of this step, before the runs are recovered. */
  recover?(rig: Rig, args: Args, waiter: Waiter): Promise<void>;
  run(rig: Rig, args: Args, waiter: Waiter): Promise<Observation | undefined> | Observation | undefined;
}

export function defineStep<S extends TSchema>(kind: StepKind<Static<S>> & { args: S }): StepKind {
  return kind;
}

/** The arguments of a step that has an `expect` with these keys. */
export function observing<P extends TProperties>(keys: string[], properties: P) {
  const expectations = Object.fromEntries(keys.map((key) => [key, {}]));
  const expect = Type.Unsafe<Observation>({ type: 'object', properties: expectations, additionalProperties: false });
  return Closed({ ...properties, expect: Type.Optional(expect) });
}

export const Of = { of: { ...Word, description: 'The name of a caller, which stands for its run' } };

/** A command is presumed to succeed, unless an error is expected of it. */
export function presumeSuccess({ expect }: { expect?: Observation }): Observation {
  return expect?.error && !expect.state ? { exit: 1 } : { exit: 0 };
}
