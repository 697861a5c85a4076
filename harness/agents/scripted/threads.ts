import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Message } from '../../../runtime/protocol/run.ts';
import { list } from '../../witnesses/looks.ts';

export interface TurnRecord {
  turnId: string;
  runId?: string;
  prompt: string;
  status: 'open' | 'completed' | 'failed' | 'cancelled';
  messages: Message[];
  error?: string;
}

export interface Thread {
  id: string;
  /** The conversation, as the Responses API takes it. */
  input: object[];
  turns: TurnRecord[];
}

/** The scripted agent's own record: one file for each thread that has had a turn. */
export class Threads {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, 'threads');
  }

  load(id: string): Thread {
    return JSON.parse(readFileSync(join(this.#folder, `${id}.json`), 'utf8'));
  }

  save(thread: Thread): void {
    const path = join(this.#folder, thread.id);
    mkdirSync(this.#folder, { recursive: true });
    writeFileSync(`${path}.tmp`, JSON.stringify(thread));
    renameSync(`${path}.tmp`, `${path}.json`);
  }

  allTurns(): TurnRecord[] {
    return list(this.#folder).flatMap((name) => (name.endsWith('.json') ? this.load(name.slice(0, -5)).turns : []));
  }
}
