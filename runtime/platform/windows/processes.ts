import type { ProcessInfo } from '../process-table.ts';
import { callNative } from './native.ts';
import { processCalls } from './process-calls.ts';

export function listWindowsProcesses(): ProcessInfo[] {
  return parseProcessList(callNative(processCalls, 'List'));
}

/** From now on, Windows itself ends whatever this process starts when this process ends, however it ends. */
export function confineDescendants(): void {
  callNative(processCalls, 'Confine', String(process.pid));
}

export function parseProcessList(list: string): ProcessInfo[] {
  const decode = (base64 = '') => Buffer.from(base64, 'base64').toString('utf16le');
  const rows = list
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(' '));
  const starts = new Map(rows.map(([pid, , started = '']) => [pid, BigInt(started)]));
  return rows.flatMap(([pid, parent, started = '', name, command, environment]) => {
    // A console's host goes by itself after its last client, and ending it would take our own console away.
    if (decode(name).toLowerCase() === 'conhost.exe') return [];
    // An orphan keeps its dead parent's number, which a later process may have been given.
    const parentStarted = starts.get(parent);
    const hasParent = parentStarted !== undefined && parentStarted <= BigInt(started);
    return {
      pid: Number(pid),
      parent: hasParent ? Number(parent) : 0,
      started,
      environment: () => decode(environment),
      commandLine: () => decode(command),
    };
  });
}
