import { limits } from '../../protocol/limits.ts';
import type { RunEvent } from '../../protocol/run.ts';
import type { Sql } from './sql.ts';

export class EventTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Gives events, each as JSON, the run's next numbers. */
  append(runId: string, bodies: string[]): void {
    if (bodies.length === 0) return;
    this.#sql.run(
      'INSERT INTO events (runId, seq, body) SELECT ?, ? + key, value FROM json_each(?)',
      runId,
      this.last(runId) + 1,
      JSON.stringify(bodies),
    );
  }

  last(runId: string): number {
    return this.#sql.get<{ seq: number | null }>('SELECT max(seq) AS seq FROM events WHERE runId = ?', runId)?.seq ?? 0;
  }

  page(runId: string, after: number): RunEvent[] {
    const events: RunEvent[] = [];
    let size = 0;
    const query = 'SELECT seq, body FROM events WHERE runId = ? AND seq > ? ORDER BY seq LIMIT ?';
    for (const { seq, body } of this.#sql.each<{ seq: number; body: string }>(query, runId, after, limits.pageEvents)) {
      size += body.length;
      if (size > limits.pageBytes && events.length > 0) break;
      events.push({ seq, ...JSON.parse(body) });
    }
    return events;
  }

  remove(runId: string): void {
    this.#sql.run('DELETE FROM events WHERE runId = ?', runId);
  }
}
