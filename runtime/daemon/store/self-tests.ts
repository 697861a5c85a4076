import type { Sql } from './sql.ts';

export interface SelfTestRow {
  runId: string;
  provider: string;
  startedAt: string;
  verdict: 'passed' | 'failed' | 'unknown';
  detail: string | null;
}

const keptPerProvider = 20;

export class SelfTestTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  save(row: SelfTestRow): void {
    this.#sql.run('INSERT OR REPLACE INTO selfTests VALUES (:runId, :provider, :startedAt, :verdict, :detail)', row);
    for (const { runId } of this.history(row.provider).slice(keptPerProvider)) {
      this.#sql.run('DELETE FROM selfTests WHERE runId = ?', runId);
    }
  }

  /** The newest first. */
  history(provider: string): SelfTestRow[] {
    return this.#sql.all('SELECT * FROM selfTests WHERE provider = ? ORDER BY startedAt DESC', provider);
  }
}
