import { checks } from '../checks/checks.ts';
import type { Evidence } from '../evidence/schema.ts';
import type { Intent } from '../model/intents.ts';
import type { ScenarioData } from '../scenario/schema.ts';

/** Other steps start turns that no cap would count, or run programs that were not meant for a real login. */
const liveSteps = new Set([
  ...['run', 'attach', 'exit', 'reach', 'release', 'status', 'events', 'request', 'approve', 'cancel', 'reconcile'],
  ...['acknowledge', 'signal', 'start', 'stop', 'link', 'disk', 'await'],
]);

/** Why a scenario is not run on a live model, if it is not. */
export function whyNotLive({ tags, model = [], steps, provider = {} }: ScenarioData): string | undefined {
  const intents: Intent[] = [...model, ...steps.flatMap((step) => Object(step.run).model ?? [])];
  const intent = intents.flatMap(Object.keys).find((name) => !['say', 'shell', 'tool'].includes(name));
  if (intent) return `needs the scripted model, for "${intent}"`;
  const step = steps.flatMap(Object.keys).find((name) => !liveSteps.has(name));
  if (step) return `needs the scripted model, for the step "${step}"`;
  const setting = Object.keys(provider).find((name) => name !== 'prewarm');
  if (setting) return `needs the scripted model, to set the agent's "${setting}"`;
  return tags?.includes('live') ? undefined : 'needs the scripted model, since it is not tagged "live"';
}

/** What no live run can show, however it goes. */
export function liveGaps(): Evidence['notCovered'] {
  return checks
    .filter(({ needsLedgerFor }) => needsLedgerFor)
    .map(({ id, needsLedgerFor }) => ({
      what: `${id}, in part`,
      why: `needs the scripted model to see ${needsLedgerFor}`,
    }));
}
