import { messageOf } from '../../runtime/protocol/errors.ts';
import { judgeStep } from '../checks/expectations.ts';
import { formatFault, hasLanded } from '../faults/points.ts';
import { recoverByReceipt } from '../faults/recover.ts';
import { type History, select } from '../history/entries.ts';
import { abridge } from '../history/redactor.ts';
import { withoutModelNames, withoutModelText } from '../live/foreign-text.ts';
import { readStep } from '../scenario/steps.ts';
import { fill } from '../scenario/variables.ts';
import { withoutForeignText } from './observations.ts';
import { Rig } from './rig.ts';
import type { RigSetting } from './setting.ts';
import { Stuck, Waiter } from './waiting.ts';

/** Generous, since it only ever runs out when something is broken, and a loaded machine must not make it run out. */
const stepDeadlineMs = 90_000;
const liveDeadlineMs = 300_000;
const watchMs = 20;

export interface TrialOptions extends RigSetting {
  /** What the dock declares of the agent. */
  capabilities: string[];
  interruption: AbortSignal;
  /** Ends the steps early, when there is no more to learn. */
  enough?(history: History): boolean;
  onStep?(description: string): void;
}

/** Plays one scenario on a rig of its own, and returns its history. Nothing is left running, whatever happens. */
export async function runTrial(options: TrialOptions): Promise<History> {
  const { scenario, agent, capabilities, interruption, swept } = options;
  const rig = new Rig(options);
  const wait = (signal = interruption) => new Waiter(signal, rig.meter ? liveDeadlineMs : stepDeadlineMs);
  const fault = swept && formatFault(swept);
  rig.record({
    type: 'start',
    format: 1,
    scenario: scenario.id,
    agent: agent.name,
    nonces: rig.nonces,
    capabilities,
    fault,
    witnessed: options.deployed ? false : undefined,
    live: options.budget?.caps,
  });
  try {
    await rig.start(wait());
    try {
      await playSteps(rig, options, wait);
      if (swept && hasLanded(rig.history.read())) await recover(rig, wait());
    } catch (error) {
      if (!(error instanceof Stuck)) throw error;
      rig.meter?.assertModelWorks();
      rig.record({ type: 'stuck', waitingFor: error.message });
    }
    await tearDown(rig, wait());
    rig.record({ type: 'end' });
  } catch (error) {
    if (interruption.aborted) rig.record({ type: 'broke', why: `${interruption.reason}` });
    else if (error instanceof Stuck) rig.record({ type: 'stuck', waitingFor: error.message });
    else rig.record({ type: 'broke', why: messageOf(error) });
  }
  await rig.close();
  if (!rig.meter) return rig.history.close();
  rig.meter.close();
  return withoutModelNames(rig.history.close(), [scenario.text, ...rig.inspector.guardedNames].join(' '));
}

async function playSteps(rig: Rig, options: TrialOptions, wait: (signal: AbortSignal) => Waiter): Promise<void> {
  const { scenario, interruption, swept, enough, onStep } = options;
  const early = new AbortController();
  const isOver = () => (swept && hasLanded(rig.history.read())) || enough?.(rig.history.read());
  const watching = swept || enough ? setInterval(() => isOver() && early.abort(), watchMs) : undefined;
  try {
    for (const [index, step] of rig.data.steps.entries()) {
      const { name, kind, args, expected } = readStep(step);
      onStep?.(name);
      rig.record({ type: 'step', index, kind: name });
      const value = await kind.run(rig, args, wait(AbortSignal.any([interruption, early.signal])));
      assertModelHeld(rig);
      rig.meter?.assertModelWorks();
      const keep = rig.meter ? withoutModelText : options.deployed ? withoutForeignText : abridge;
      rig.record({ type: 'observed', index, value: keep(value ?? {}, fill(expected, { agent: options.agent.name })) });
      // With no model to say when a turn begins, the end of each step is when its agent is likely to be alive.
      if (rig.meter) rig.inspector.scanProcesses();
      rig.inspector.look();
      if (isOver() || judgeStep(scenario, rig.history.read(), index).some(({ verdict }) => verdict === 'failed'))
        return;
    }
  } catch (error) {
    assertModelHeld(rig);
    if (!isOver() || interruption.aborted) throw error;
  } finally {
    clearInterval(watching);
  }
}

/** What an agent does after the scripted model could not answer it says nothing about the agent or the dock. */
function assertModelHeld({ history }: Rig): void {
  const [broke] = select(history.read(), 'broke');
  if (broke) throw new Error(broke.why);
}

async function recover(rig: Rig, waiter: Waiter): Promise<void> {
  const history = rig.history.read();
  const landed = select(history, 'fault').find(({ point }) => point)?.seq ?? 0;
  const step = rig.data.steps[select(history, 'step').findLast(({ seq }) => seq < landed)?.index ?? -1];
  if (step) await readStep(step).kind.recover?.(rig, readStep(step).args, waiter);
  await recoverByReceipt(rig, waiter);
}

async function tearDown(rig: Rig, waiter: Waiter): Promise<void> {
  const { services, inspector } = rig;
  inspector.look();
  if (rig.setting.deployed) return;
  inspector.scanProcesses();
  rig.record({ type: 'teardown' });
  await rig.endCallers();
  // A daemon that was killed leaves the ending of its agents to their launchers, which takes a moment.
  if (!services.isRunning('daemon'))
    await waiter.until('the agents of a dead daemon to end', () => inspector.processes('.agent').length === 0);
  await Promise.all([services.stop('daemon', waiter), services.stop('server', waiter)]);
  inspector.inspectRemains();
}
