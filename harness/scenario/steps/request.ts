import { select } from '../../history/entries.ts';
import { defineStep, Of, observing } from '../step-kind.ts';

export const request = defineStep({
  about:
    "Look at the model's latest request in a run: the nonces that it `sees`, the `earlier` runs in it, its mode and model",
  args: observing(['sees', 'earlier', 'mode', 'model', 'effort', 'asChosen'], Of),
  presumes: () => ({ type: 'asked' }),
  run({ callers, history }, { of }) {
    const { run, spec } = callers.get(of);
    const asked = select(history.read(), 'asked').findLast((entry) => entry.run === run);
    return { ...asked, asChosen: asked?.model === spec.modelId && asked?.effort === spec.effort };
  },
});
