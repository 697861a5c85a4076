import { Type } from 'typebox';
import { hasLanded } from '../../faults/points.ts';
import { defineStep } from '../step-kind.ts';

export const awaitStep = defineStep({
  about:
    "Wait for the scenario's `fault` to land, or until there are `no-agents`: no agent process, and nothing that one started",
  args: Type.Enum(['fault', 'no-agents']),
  async run({ inspector, history }, what, waiter) {
    if (what === 'fault') await waiter.until('the fault to land', () => hasLanded(history.read()));
    else await waiter.until('the agents to be gone', () => inspector.processes('.agent').length === 0);
    return undefined;
  },
});
