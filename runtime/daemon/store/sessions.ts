import type { Mode } from '../../protocol/run.ts';
import type { Sql } from './sql.ts';

export interface SessionRow {
  session: string;
  provider: string;
  threadId: string;
  folder: string;
  mode: Mode | null;
  model: string | null;
  effort: string | null;
}

export class SessionTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  find(session: string): SessionRow | undefined {
    return this.#sql.get('SELECT * FROM sessions WHERE session = ?', session);
  }

  save(row: SessionRow): void {
    this.#sql.run(
      'INSERT OR REPLACE INTO sessions VALUES (:session, :provider, :threadId, :folder, :mode, :model, :effort)',
      row,
    );
  }

  remove(session: string): void {
    this.#sql.run('DELETE FROM sessions WHERE session = ?', session);
  }

  /** Whether this is the folder of a session whose runs have all been forgotten. */
  isSpent(folder: string): boolean {
    const query =
      'SELECT 1 FROM sessions WHERE folder = ? AND NOT EXISTS (SELECT 1 FROM runs WHERE session = sessions.session)';
    return this.#sql.get(query, folder) !== undefined;
  }

  usesFolder(folder: string): boolean {
    return this.#sql.get('SELECT 1 FROM sessions WHERE folder = ?', folder) !== undefined;
  }
}
