import { Type } from 'typebox';
import { Dictionary } from '../../../runtime/protocol/schemas.ts';
import { endingKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const reply = defineStep({
  about: 'Answer the form or link that `status` last showed',
  args: observing([...endingKeys, 'delivery'], {
    ...Of,
    action: Type.Enum(['accept', 'decline', 'cancel']),
    content: Type.Optional(Dictionary(Type.String())),
  }),
  presumes: presumeSuccess,
  run({ callers }, { of, action, content }, waiter) {
    const id = callers.lastAsk.get(callers.get(of).run)?.id;
    return callers.ask('reply', of, waiter, { id, action, content: content && JSON.stringify(content) });
  },
});
