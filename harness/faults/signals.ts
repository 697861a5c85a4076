import { identify } from '../../runtime/platform/process-tree.ts';
import { agentFrames } from '../history/entries.ts';
import type { Observation } from '../rig/observations.ts';
import type { Rig } from '../rig/rig.ts';
import type { Waiter } from '../rig/waiting.ts';

/** Signals one of a rig's processes and waits for its end. `landed` says whether it was alive to be signalled. */
export async function signal(
  rig: Rig,
  to: string,
  name: NodeJS.Signals,
  waiter: Waiter,
  withChildren = false,
): Promise<Observation> {
  // Windows has no process groups, and would kill where it was asked to interrupt.
  if (process.platform === 'win32' && (name !== 'SIGKILL' || withChildren)) return { landed: false };
  if (to === 'agent') return signalAgent(rig, name, waiter);
  const isService = to === 'server' || to === 'daemon';
  const child = isService ? rig.services[to] : rig.callers.get(to).child;
  if (!child || child.ending) return { landed: false };
  // Recorded first, so that whatever follows from the signal comes after it in the history.
  rig.record({ type: 'fault', target: isService ? to : 'caller', action: name });
  const landed = withChildren ? child.killGroup(name) : child.kill(name);
  if (!isService) return { ...(await rig.callers.ended(to, waiter)), landed };
  const { exit, signal: endedBy } = await waiter.until(`the ${to} to end`, () => child.ending);
  return { exit, signal: endedBy, landed };
}

/** The agent that has the latest prompt. Its commands and helpers are left for the runtime to deal with. */
async function signalAgent(rig: Rig, name: NodeJS.Signals, waiter: Waiter): Promise<Observation> {
  const launcher = agentFrames(rig.history.read(), 'prompt').at(-1)?.backend;
  const agent = rig.inspector.processes('.agent').find(({ parent }) => parent === launcher);
  if (!agent) return { landed: false };
  rig.record({ type: 'fault', target: 'agent', action: name });
  try {
    process.kill(agent.pid, name);
  } catch {
    return { landed: false };
  }
  await waiter.until(
    'the agent to end',
    () => !rig.inspector.processes('.agent').map(identify).includes(identify(agent)),
  );
  return { landed: true };
}
