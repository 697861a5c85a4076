import { openSync, writeSync } from 'node:fs';
import type { Entry, Fact } from './entries.ts';

export type Recorder = (fact: Fact) => void;

/**
 * Every witness appends to one file, one write to a line. So the order of the lines is the order of the events, and a
 * line survives the SIGKILL of the process that wrote it.
 */
export function openRecorder(file: string | number, by: Entry['by'], startedAt: number): Recorder {
  const descriptor = typeof file === 'number' ? file : openSync(file, 'a');
  const pid = by === 'rig' || by === 'model' ? undefined : process.pid;
  return (fact) => void writeSync(descriptor, `${JSON.stringify({ ms: Date.now() - startedAt, by, pid, ...fact })}\n`);
}
