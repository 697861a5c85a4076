import { createContext, Script } from 'node:vm';
import { UsageError } from '../cli/usage-error.ts';
import { evidenceLimits } from './stored-folder.ts';

const context = createContext({});
const sharedMs = 200;
const call = new Script('work()');

/** Ends work that a crafted file has made endless. Only `vm` can stop synchronous code; the code is all our own. */
export function withinTime<T>(what: () => string, work: () => T, timeout = evidenceLimits.judgingMs): T {
  context.work = work;
  try {
    return call.runInContext(context, { timeout });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UsageError(`${what()} takes more than ${timeout} ms to judge.`);
  }
}

/** The same for each of many items. Every limit costs a thread, so quick items share one. */
export function eachWithinTime<T>(items: T[], nameOf: (item: T) => string, work: (item: T) => void): void {
  let next = 0;
  const someItems = () => {
    const until = performance.now() + sharedMs;
    for (; next < items.length && performance.now() < until; next++) work(items[next] as T);
  };
  while (next < items.length) withinTime(() => nameOf(items[next] as T), someItems);
}
