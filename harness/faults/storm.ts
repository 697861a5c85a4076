import { sha256 } from '../../runtime/protocol/digest.ts';
import type { Intent } from '../model/intents.ts';
import type { RunSpec } from '../rig/run-spec.ts';

const blows = [
  'kill caller',
  'kill server',
  'kill daemon',
  'kill agent',
  'cut app',
  'cut device',
  'fill disk',
  'cancel',
] as const;
export type Blow = (typeof blows)[number];

export interface StormSize {
  runs: number;
  sessions: number;
  faults: number;
}

/** Each happens once the history has grown by `afterLines`, so a storm is paced by events and not by a clock. */
export type StormEvent = { afterLines: number } & ({ start: RunSpec } | { blow: Blow; run: string });

/** The same seed gives the same schedule. Where a fault lands in a run also depends on timing. */
export function drawSchedule(seed: number, { runs, sessions, faults }: StormSize): StormEvent[] {
  const below = randomBelow(seed);
  const pick = <T>(options: readonly T[]) => options[below(options.length)] as T;
  const following = Array.from({ length: faults }, () => below(runs));
  return Array.from({ length: runs }, (_, index): StormEvent[] => {
    const as = `storm${index + 1}`;
    const effect = `${as}-effect`;
    const [first, answering] = pick<[Intent, Partial<RunSpec>]>([
      [{ shell: { effect } }, { via: 'cli' }],
      [{ shell: { effect, ask: true } }, { via: 'sdk', approvals: 'allow' }],
      [{ shell: { effect, ask: true } }, { via: 'cli', approvals: 'deny' }],
      [{ tool: { name: 'work' } }, { via: 'sdk', tools: { work: { effect } } }],
    ]);
    const session = pick([undefined, ...Array.from({ length: sessions }, (_unused, number) => `session${number + 1}`)]);
    const start = { as, session, model: [first, { say: `Done ${as}.` }], ...answering };
    const after = following
      .filter((at) => at === index)
      .map(() => ({ afterLines: 4 + below(40), blow: pick(blows), run: as }));
    return [{ afterLines: below(30), start }, ...after];
  }).flat();
}

export function describeEvent(event: StormEvent): string {
  if ('blow' in event) return `+${event.afterLines} ${event.blow} (${event.run})`;
  const { as, session = 'no session', via, approvals, tools } = event.start;
  return `+${event.afterLines} start ${as} (${[session, via, approvals, tools && 'tool'].filter(Boolean).join(', ')})`;
}

function randomBelow(seed: number): (bound: number) => number {
  let draws = 0;
  return (bound) => Number.parseInt(sha256(`${seed} ${draws++}`).slice(0, 8), 16) % bound;
}
