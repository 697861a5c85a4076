import type { Trap } from '../faults/trap.ts';
import type { Recorder } from '../history/recorder.ts';
import type { Brief } from './brief.ts';

/** What the witnesses in one process share. */
export interface Post {
  brief: Brief;
  record: Recorder;
  trap: Trap;
  /** Loads a library as the program under test does, so that the spies sit on the very same objects. */
  load<T>(name: string): T;
}
