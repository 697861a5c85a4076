import { Type } from 'typebox';
import { endingKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const approve = defineStep({
  about:
    'Answer the approval that `status` last showed: `allow` it once, `deny` it, or give a `vague` word. With `twice`, from two terminals at once',
  args: observing([...endingKeys, 'delivery', 'other'], {
    ...Of,
    with: Type.Enum(['allow', 'deny', 'vague']),
    twice: Type.Optional(Type.Boolean()),
  }),
  presumes: presumeSuccess,
  async run({ callers, record }, { of, with: answer, twice }, waiter) {
    const approval = callers.lastAsk.get(callers.get(of).run);
    if (approval?.kind !== 'approval') throw new Error('No earlier "status" step has seen an approval for this run.');
    const { id, options } = approval;
    const option = {
      allow: options.findLast(({ kind }) => kind === 'allow_once')?.optionId,
      vague: 'allow',
      deny: undefined,
    }[answer];
    if (answer === 'allow' && option) record({ type: 'choice', id, optionId: option });
    const send = () => callers.ask('approve', of, waiter, { id, option, deny: answer === 'deny' });
    if (!twice) return send();
    const [winner, other] = (await Promise.all([send(), send()])).sort((a, b) => Number(a.exit) - Number(b.exit));
    return { ...winner, other };
  },
});
