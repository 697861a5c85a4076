// What processes use, as Linux reports it.
import { globSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { findTree } from '../../runtime/platform/process-tree.ts';

/** Resident memory now, or with `VmHWM` at its highest. */
export function memoryMiB(pid: number | undefined, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** The CPU time of its threads. */
export function cpuMs(pid: number | undefined): number {
  return globSync(`/proc/${pid}/task/*/schedstat`).reduce((sum, file) => sum + readNanoseconds(file) / 1e6, 0);
}

/** Waits until nothing that this process has started is at work, so that one sample does not pay for another. */
export async function untilQuiet(): Promise<void> {
  const used = () => findTree(({ parent }) => parent === process.pid).reduce((sum, { pid }) => sum + cpuMs(pid), 0);
  for (let before = Number.NaN, now = used(); !(Math.abs(now - before) < 3); [before, now] = [now, used()]) {
    await delay(100);
  }
}

function readNanoseconds(file: string): number {
  try {
    return Number.parseInt(readFileSync(file, 'utf8'), 10);
  } catch {
    return 0;
  }
}
