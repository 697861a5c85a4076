import { Type } from 'typebox';
import { Word } from '../../model/intents.ts';
import { Answering } from '../../rig/app-spec.ts';
import { callerKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing } from '../step-kind.ts';

export const attach = defineStep({
  about: 'Start a caller that watches a run by its receipt. With `expect`, wait for its end',
  args: observing(callerKeys, { as: Word, ...Of, after: Type.Optional(Type.Integer({ minimum: 0 })), ...Answering }),
  run(rig, { as, of, after, expect, ...answering }, waiter) {
    rig.callers.attach(as, of, answering, after);
    return expect && rig.callers.ended(as, waiter);
  },
});
