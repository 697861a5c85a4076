import type { RunEvent } from '../../client/index.ts';
import type { Desk } from './desk.ts';
import { defaultWaitSeconds, type Input } from './schemas.ts';
import { viewRun } from './view.ts';

/** Watches until the run is over, asks for something, or the time is up. It decides nothing for the run. */
export async function wait(desk: Desk, input: Input<'wait'>, abandoned: AbortSignal): Promise<object> {
  const { key, timeoutSeconds = defaultWaitSeconds, offset } = input;
  const receipt = desk.find(key);
  const dock = await desk.dock();
  const asking = new AbortController();
  const timeUp = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  const signal = AbortSignal.any([asking.signal, timeUp, abandoned]);
  const onEvent = async ({ type, seq }: RunEvent) => {
    // The cursor stays before an ask that is open, so that the next wait stops at it too.
    if (type === 'ask' && (await dock.status(receipt)).pending.length > 0) asking.abort();
    else desk.cursors.set(receipt, seq);
  };
  const watched = await dock.attach(receipt, { after: desk.cursors.get(receipt), signal, onEvent });
  // A watch that was cut short says `unknown` of the watching, which is not the state of the run.
  const run = watched.state === 'unknown' ? await dock.status(receipt) : watched;
  if (run.state !== 'running') desk.cursors.delete(receipt);
  return { ...viewRun(key, receipt, run, offset), timedOut: timeUp.aborted && run.state === 'running' };
}
