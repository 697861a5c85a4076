import { Type } from 'typebox';
import { Closed, Dictionary } from '../../../runtime/protocol/schemas.ts';
import { observeEnding } from '../../rig/observations.ts';
import { defineStep, presumeSuccess } from '../step-kind.ts';
import { fill } from '../variables.ts';

export const dock = defineStep({
  about: 'Run any `dock` command with `--json`. `expect` may name any key of what it prints',
  args: Closed({ args: Type.Array(Type.String(), { minItems: 1 }), expect: Type.Optional(Dictionary(Type.Unknown())) }),
  presumes: presumeSuccess,
  async run(rig, { args }, waiter) {
    const child = rig.dock(fill(args, rig.variables), args[0] === 'client' ? { role: 'caller' } : undefined);
    return observeEnding(rig, await waiter.until(`dock ${args.slice(0, 2).join(' ')} to end`, () => child.ending));
  },
});
