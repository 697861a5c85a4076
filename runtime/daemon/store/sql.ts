import type { Statement } from 'better-sqlite3';
import type { Database } from '../../platform/database.ts';

/** Runs statements, preparing each text once. */
export class Sql {
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(database: Database) {
    this.#database = database;
  }

  run(text: string, ...values: unknown[]): void {
    this.#prepare(text).run(...values);
  }

  get<Row>(text: string, ...values: unknown[]): Row | undefined {
    return this.#prepare(text).get(...values) as Row | undefined;
  }

  all<Row>(text: string, ...values: unknown[]): Row[] {
    return this.#prepare(text).all(...values) as Row[];
  }

  each<Row>(text: string, ...values: unknown[]): Iterable<Row> {
    return this.#prepare(text).iterate(...values) as Iterable<Row>;
  }

  atomically<T>(change: () => T): T {
    return this.#database.transaction(change)();
  }

  #prepare(text: string): Statement {
    const statement = this.#statements.get(text) ?? this.#database.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }
}
