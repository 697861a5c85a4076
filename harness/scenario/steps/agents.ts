import { Type } from 'typebox';
import { defineStep } from '../step-kind.ts';

export const agents = defineStep({
  about: 'Wait until every agent process, and all that they started, is `gone`',
  args: Type.Enum(['gone']),
  async run({ inspector }, _state, waiter) {
    await waiter.until('the agents to be gone', () => inspector.processes('.agent').length === 0);
    return undefined;
  },
});
