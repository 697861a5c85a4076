import { Type } from 'typebox';
import { messageOf } from '../../../runtime/protocol/errors.ts';
import type { Observation, Trial } from '../../project/extend.ts';
import type { Rig } from '../../rig/rig.ts';
import { Stuck, type Waiter } from '../../rig/waiting.ts';
import { defineStep, type StepKind } from '../step-kind.ts';
import { fill } from '../variables.ts';
import { dock } from './dock.ts';

export const OwnArgs = Type.Unsafe<{ expect?: Observation }>({
  type: 'object',
  properties: { expect: { type: 'object' } },
  description: "A step kind of the project's own, from the file that the matrix names as `ownSteps`",
  expected: 'its settings as a map, or {}',
});

/** Only `run` needs the project's code, so a scenario that uses this can be read and judged without it. */
export function ownStep(name: string): StepKind {
  return defineStep({
    about: "A step of the project's own",
    args: OwnArgs,
    async run(rig, { expect: _expect, ...args }, waiter) {
      let outcome: PromiseSettledResult<Observation> | undefined;
      void Promise.allSettled([observe(name, rig, args, waiter)]).then(([settled]) => {
        outcome = settled;
      });
      const ended = await waiter.until(`${name} to end`, () => outcome);
      if (ended.status === 'fulfilled') return ended.value;
      throw ended.reason instanceof Stuck ? ended.reason : new Error(`${name} threw: ${messageOf(ended.reason)}`);
    },
  });
}

async function observe(name: string, rig: Rig, args: object, waiter: Waiter): Promise<Observation> {
  const trial: Trial = {
    workspace: rig.places.workspace,
    variables: rig.variables,
    signal: rig.closing,
    dock: async (words) => ({ ...(await dock.run(rig, { args: words } as never, waiter)) }),
    exec: (argv) => rig.spawn(argv, name).ended,
    until: (what, look) => waiter.until(what, look),
  };
  const step = rig.setting.ownSteps?.find((one) => one.name === name);
  const seen = await step?.run(fill(args, rig.variables) as never, trial);
  if (typeof seen !== 'object' || !seen || Array.isArray(seen))
    throw new Error('it must return what it saw as an object, or {}.');
  return JSON.parse(JSON.stringify(seen));
}
