import { join } from 'node:path';
import { type Database, openDatabase } from '../../platform/database.ts';
import { DockError, messageOf } from '../../protocol/errors.ts';
import { EventTable } from './events.ts';
import { RunTable } from './runs.ts';
import { migrations } from './schema.ts';
import { SelfTestTable } from './self-tests.ts';
import { SessionTable } from './sessions.ts';
import { Sql } from './sql.ts';

export class Store {
  readonly runs: RunTable;
  readonly events: EventTable;
  readonly sessions: SessionTable;
  readonly selfTests: SelfTestTable;
  readonly #database: Database;
  readonly #sql: Sql;

  constructor(home: string) {
    this.#database = openDatabase(join(home, 'daemon.db'), migrations);
    this.#database.pragma('secure_delete = FAST');
    this.#database.pragma(`journal_size_limit = ${8 * 2 ** 20}`);
    // Two MiB. Events are written once and read once, so a larger cache would only make a long run grow the daemon.
    this.#database.pragma('cache_size = -2048');
    this.#sql = new Sql(this.#database);
    this.runs = new RunTable(this.#sql);
    this.events = new EventTable(this.#sql);
    this.sessions = new SessionTable(this.#sql);
    this.selfTests = new SelfTestTable(this.#sql);
  }

  /** Every write goes through here: all of it is on disk when this returns, or none of it is. */
  commit(change: () => void): void {
    try {
      this.#sql.atomically(change);
    } catch (error) {
      throw new DockError('storage_failed', `The device could not write to its store: ${messageOf(error)}`);
    }
  }

  /** Gives the space of deleted rows back to the file system. */
  shrink(): void {
    this.#database.pragma('incremental_vacuum');
    this.#database.pragma('wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.#database.close();
  }
}
