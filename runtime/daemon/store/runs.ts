import type { Outcome } from '../../drivers/driver.ts';
import type { RunState } from '../../protocol/run.ts';
import type { Sql } from './sql.ts';

export interface RunRow {
  runId: string;
  inputSha256: string;
  provider: string;
  session: string | null;
  state: RunState;
  threadId: string | null;
  turnId: string | null;
  folder: string | null;
  released: number;
  acknowledged: number;
  forgotten: number;
  usage: string | null;
  error: string | null;
  text: string;
}

const unsettled = "state IN ('running', 'unknown') AND NOT acknowledged";
const eventBytes = '(SELECT total(octet_length(body) + 48) FROM events WHERE runId = :runId)';

export class RunTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  find(runId: string): RunRow | undefined {
    return this.#sql.get('SELECT * FROM runs WHERE runId = ?', runId);
  }

  insert(run: Pick<RunRow, 'runId' | 'inputSha256' | 'provider' | 'session'>): void {
    this.#sql.run(
      `INSERT INTO runs (runId, inputSha256, provider, session, state, createdAt)
       VALUES (:runId, :inputSha256, :provider, :session, 'running', :createdAt)`,
      { ...run, createdAt: Date.now() },
    );
  }

  markDispatched(runId: string, threadId: string, folder: string | null): void {
    this.#sql.run('UPDATE runs SET threadId = ?, folder = ? WHERE runId = ?', threadId, folder, runId);
  }

  setTurn(runId: string, turnId: string): void {
    this.#sql.run('UPDATE runs SET turnId = ? WHERE runId = ?', turnId, runId);
  }

  settle(runId: string, { state, text, usage, error, turnId }: Outcome, fileBytes = 0): void {
    this.#sql.run(
      `UPDATE runs SET state = :state, text = :text, usage = :usage, error = :error, turnId = coalesce(:turnId, turnId),
         bytes = :fileBytes + octet_length(:text) + ${eventBytes}
       WHERE runId = :runId AND state IN ('running', 'unknown')`,
      { runId, state, text, fileBytes, turnId: turnId ?? null, usage: toJson(usage), error: toJson(error) },
    );
  }

  acknowledge(runId: string): void {
    this.#sql.run('UPDATE runs SET acknowledged = 1 WHERE runId = ?', runId);
  }

  release(runId: string): void {
    this.#sql.run(
      `UPDATE runs SET released = 1, folder = NULL, bytes = octet_length(text) + ${eventBytes} WHERE runId = :runId`,
      { runId },
    );
  }

  forget(runId: string): void {
    this.#sql.run(
      `UPDATE runs SET forgotten = 1, session = NULL, threadId = NULL, turnId = NULL, folder = NULL, usage = NULL,
         error = NULL, text = '', bytes = 0 WHERE runId = ?`,
      runId,
    );
  }

  /** Runs that are running, or `unknown` and not acknowledged. */
  unsettled(): RunRow[] {
    return this.#sql.all(`SELECT * FROM runs INDEXED BY unsettledRuns WHERE ${unsettled}`);
  }

  unsettledIn(session: string): RunRow[] {
    return this.#sql.all(`SELECT * FROM runs INDEXED BY unsettledRuns WHERE session = ? AND ${unsettled}`, session);
  }

  inSession(session: string): Pick<RunRow, 'runId' | 'folder'>[] {
    return this.#sql.all('SELECT runId, folder FROM runs WHERE session = ?', session);
  }

  usesFolder(folder: string): boolean {
    return this.#sql.get('SELECT 1 FROM runs WHERE folder = ?', folder) !== undefined;
  }

  keptBytes(): number {
    return this.#sql.get<{ sum: number }>('SELECT total(bytes) AS sum FROM runs WHERE NOT forgotten')?.sum ?? 0;
  }

  /** The oldest runs that may be forgotten. */
  oldest(count: number): (Pick<RunRow, 'runId' | 'folder'> & { createdAt: number; bytes: number })[] {
    return this.#sql.all(
      `SELECT runId, folder, createdAt, bytes FROM runs WHERE NOT forgotten AND NOT (${unsettled}) ORDER BY createdAt LIMIT ?`,
      count,
    );
  }
}

function toJson(value: unknown): string | null {
  return value ? JSON.stringify(value) : null;
}
