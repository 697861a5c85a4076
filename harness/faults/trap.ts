import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Recorder } from '../history/recorder.ts';
import type { Brief } from '../witnesses/brief.ts';
import { type Fault, formatFault, type Operation } from './points.ts';

/** While this file is in the fault folder, every write to the daemon's store fails. */
export const diskFullFlag = 'disk-full';

export interface Passage {
  operation: Operation;
  /** Its names, the most telling one first. */
  labels: string[];
  runId?: string;
  /** Cuts the link that it is on. */
  sever?(): void;
}

/** How often these come depends on timing, so only the first of each run counts as an occurrence. */
const unsteady = /^(events(\.reply)?|event\.(text|thought|activity|state))$/;
/** The rig polls with this one. */
const uncounted = /^getExecution/;

/** Lands the rig's fault when its point is passed. */
export class Trap {
  readonly #brief: Brief;
  readonly #record: Recorder;
  readonly #seen = new Set<string>();

  constructor(brief: Brief, record: Recorder) {
    this.#brief = brief;
    this.#record = record;
  }

  around(passage: Passage, proceed: () => unknown): unknown {
    const { role, faultFolder } = this.#brief;
    if (role === 'daemon' && passage.operation === 'write' && existsSync(join(faultFolder, diskFullFlag))) {
      this.#record({ type: 'fault', target: 'store', action: 'disk-full' });
      throw storageError('disk-full');
    }
    const fault = this.#dueAt(passage);
    if (!fault) return proceed();
    const { action } = fault;
    if (action === 'kill-after') proceed();
    const isKill = action === 'kill-before' || action === 'kill-after';
    const target = action === 'cut' ? 'link' : isKill || role === 'caller' ? role : 'store';
    this.#record({ type: 'fault', target, action, point: formatFault(fault) });
    if (isKill) process.kill(process.pid, 'SIGKILL');
    if (action === 'cut') return passage.sever?.();
    throw storageError(action);
  }

  #dueAt({ operation, labels, runId }: Passage): Fault | undefined {
    const { role, fault, learn } = this.#brief;
    if (!fault && !learn) return undefined;
    const fresh = labels.filter((label) => {
      const key = `${operation} ${label} ${runId}`;
      if (uncounted.test(label) || this.#seen.has(key)) return false;
      if (unsteady.test(label)) this.#seen.add(key);
      return true;
    });
    if (learn) {
      const [first] = fresh.map((label) => [role, operation, label, this.#count(operation, label)].join(':'));
      if (first) this.#record({ type: 'point', point: first });
    }
    if (fault?.role !== role || fault.operation !== operation || !fresh.includes(fault.label)) return undefined;
    return this.#count(operation, fault.label) === fault.occurrence ? fault : undefined;
  }

  /** Counts in files, since the count runs on across the processes of one role. */
  #count(operation: string, label: string): number {
    for (let occurrence = 1; ; occurrence++) {
      try {
        closeSync(
          openSync(join(this.#brief.faultFolder, [this.#brief.role, operation, label, occurrence].join('.')), 'wx'),
        );
        return occurrence;
      } catch (error) {
        if (Object(error).code !== 'EEXIST') throw error;
      }
    }
  }
}

function storageError(action: string): Error {
  const [code, message] = action === 'disk-full' ? ['ENOSPC', 'no space left on device'] : ['EIO', 'i/o error'];
  return Object.assign(new Error(`${code}: ${message}`), { code });
}
