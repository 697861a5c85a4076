import { closeSync, existsSync, openSync } from 'node:fs';
import { resolve, toNamespacedPath } from 'node:path';
import Database from 'better-sqlite3';
import { DockError, hasCode, messageOf } from '../protocol/errors.ts';
import { assertShielded } from './private-files.ts';

export type { Database } from 'better-sqlite3';

/** Opens a private database in which a commit survives power loss. Its format is the number of migrations applied. */
export function openDatabase(path: string, migrations: string[]): Database.Database {
  const database = new Database(createPrivately(path));
  try {
    bringUpToDate(database, path, migrations);
    return database;
  } catch (error) {
    database.close();
    if (error instanceof DockError) throw error;
    throw new DockError('storage_failed', `${path} cannot be opened: ${messageOf(error)}.`);
  }
}

function bringUpToDate(database: Database.Database, path: string, migrations: string[]): void {
  const format = Number(database.pragma('user_version', { simple: true }));
  if (format > migrations.length) {
    throw new DockError('invalid_input', `${path} has format ${format}, which needs a newer release of seatrial.`);
  }
  if (format === 0) database.pragma('auto_vacuum = INCREMENTAL');
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.pragma('fullfsync = ON');
  if (format < migrations.length) {
    database.exec(
      `BEGIN IMMEDIATE; ${migrations.slice(format).join(';')}; PRAGMA user_version = ${migrations.length}; COMMIT`,
    );
  }
}

/** Takes a lock that the system drops when this process ends, however it ends. Returns the way to drop it sooner. */
export function takeLock(path: string, holder: string): () => void {
  // Two that start at once can each hold up the other for an instant; the short wait lets one of them through.
  const database = new Database(createPrivately(path), { timeout: 250 });
  try {
    database.pragma('journal_mode = MEMORY');
    database.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    database.close();
    throw hasCode(error, 'SQLITE_BUSY') ? new DockError('already_running', `${holder} is already running.`) : error;
  }
  return () => database.close();
}

/** SQLite gives its side files the mode of the main one. On Windows they all inherit the folder's ACL. */
function createPrivately(path: string): string {
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  assertShielded(path, `${path}-wal`, `${path}-shm`);
  // Unlike Node, SQLite does not lift Windows's limit of 260 characters by itself.
  return resolve(path).length > 240 ? toNamespacedPath(path) : path;
}
