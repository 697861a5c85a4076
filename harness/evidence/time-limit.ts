import { createContext, Script } from 'node:vm';
import { UsageError } from '../cli/usage-error.ts';
import { evidenceLimits } from './stored-folder.ts';

const context = createContext({});
const call = new Script('work()');

/** Ends work that a crafted file has made endless. Only `vm` can stop synchronous code; the code is all our own. */
export function withinTime<T>(what: string, work: () => T, timeout = evidenceLimits.judgingMs): T {
  context.work = work;
  try {
    return call.runInContext(context, { timeout });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UsageError(`${what} takes more than ${timeout} ms to judge.`);
  }
}
