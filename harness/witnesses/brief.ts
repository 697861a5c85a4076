import type { Fault } from '../faults/points.ts';

export const briefVariable = 'SEATRIAL_WITNESS';

/** What the rig tells the witness in one process. */
export interface Brief {
  role: 'caller' | 'server' | 'daemon';
  rigId: string;
  /** A file of the artifact under test. */
  program: string;
  history: string;
  startedAt: number;
  receipts: string;
  database: string;
  workspace: string;
  /** Where the witnesses of one rig count a fault's occurrences, and where the rig says that the disk is full. */
  faultFolder: string;
  fault?: Fault;
  /** Record each point that is passed, for a sweep to learn from. */
  learn?: boolean;
  /** For a caller: the run that it is about, and whether it is only meant to read. */
  run?: string;
  reader?: boolean;
}

export function readBrief(): Brief {
  return JSON.parse(process.env[briefVariable] ?? '');
}
