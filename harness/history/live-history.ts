import { closeSync, openSync, readSync } from 'node:fs';
import { splitLines } from '../../runtime/protocol/lines.ts';
import type { Entry, History } from './entries.ts';
import { openRecorder, type Recorder } from './recorder.ts';
import { Redactor } from './redactor.ts';

/** A scenario's history while it is being written. */
export class LiveHistory {
  readonly file: string;
  readonly startedAt = Date.now();
  readonly redactor = new Redactor();
  readonly #descriptor: number;
  readonly #entries: Entry[] = [];
  readonly #buffer = Buffer.allocUnsafe(65_536);
  readonly #feed = splitLines(
    Number.POSITIVE_INFINITY,
    (line) =>
      this.#entries.push({
        seq: this.#entries.length + 1,
        ...(this.redactor.clean(JSON.parse(line)) as object),
      } as Entry),
    () => {},
  );
  #position = 0;
  #closed = false;

  constructor(file: string) {
    this.file = file;
    this.#descriptor = openSync(file, 'a+', 0o600);
  }

  recorder(by: 'rig' | 'model'): Recorder {
    const record = openRecorder(this.#descriptor, by, this.startedAt);
    return (fact) => {
      if (!this.#closed) record(fact);
    };
  }

  /** All that has been written so far, fit for evidence. */
  read(): History {
    while (!this.#closed) {
      const size = readSync(this.#descriptor, this.#buffer, 0, this.#buffer.length, this.#position);
      if (size === 0) break;
      this.#position += size;
      this.#feed(Buffer.from(this.#buffer.subarray(0, size)));
    }
    return this.#entries;
  }

  close(): History {
    this.read();
    this.#closed = true;
    closeSync(this.#descriptor);
    return this.#entries;
  }
}
