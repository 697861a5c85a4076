import { existsSync } from 'node:fs';
import type Database from 'better-sqlite3';
import type { Usage } from '../../runtime/protocol/run.ts';
import type { EntryOf } from '../history/entries.ts';

/** A second, read-only connection to the daemon's store. It sees only what has been committed. */
export class StoreReader {
  readonly #open: () => Database.Database | undefined;

  constructor(Driver: typeof Database, path: string) {
    this.#open = () => (existsSync(path) ? new Driver(path, { readonly: true }) : undefined);
  }

  stateOf(runId: string): string | null {
    return this.#query<{ state: string }>('SELECT state FROM runs WHERE runId = ?', runId)[0]?.state ?? null;
  }

  events(runId: string, first: number, last: number): object[] {
    const query = 'SELECT seq, body FROM events WHERE runId = ? AND seq BETWEEN ? AND ? ORDER BY seq';
    return this.#query<{ seq: number; body: string }>(query, runId, first, last).map(({ seq, body }) => ({
      seq,
      ...JSON.parse(body),
    }));
  }

  runs(): EntryOf<'store'>['runs'] {
    return this.#query(
      `SELECT runId, state, error ->> 'code' AS cause,
         (SELECT count(*) FROM events WHERE runId = runs.runId) AS events,
         (SELECT coalesce(max(seq), 0) FROM events WHERE runId = runs.runId) AS lastSeq
       FROM runs ORDER BY createdAt`,
    );
  }

  usages(): Usage[] {
    return this.#query<{ usage: string }>('SELECT usage FROM runs WHERE usage IS NOT NULL').map(({ usage }) =>
      JSON.parse(usage),
    );
  }

  #query<Row>(sql: string, ...values: unknown[]): Row[] {
    const database = this.#open();
    try {
      return (database?.prepare(sql).all(...values) ?? []) as Row[];
    } finally {
      database?.close();
    }
  }
}
