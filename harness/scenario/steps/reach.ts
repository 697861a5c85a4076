import { Word } from '../../model/intents.ts';
import { Stuck } from '../../rig/waiting.ts';
import { defineStep } from '../step-kind.ts';

export const reach = defineStep({
  about: 'Wait until the model, a command or a tool has come to this hold',
  args: Word,
  async run({ folder, callers, inspector }, hold, waiter) {
    await waiter.until(`the hold "${hold}" to be reached`, () => {
      const isOver =
        callers.all.every(({ observation }) => observation) &&
        inspector.store.runs().every(({ state }) => state !== 'running');
      if (isOver && !folder.isReached(hold))
        throw new Stuck(`the hold "${hold}" to be reached, and no run is left that could`);
      return folder.isReached(hold);
    });
    return undefined;
  },
});
