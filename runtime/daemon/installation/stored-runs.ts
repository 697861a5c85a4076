import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { syncToDisk } from '../../platform/private-files.ts';
import { DockError } from '../../protocol/errors.ts';
import { migrations } from '../store/schema.ts';

const storeFile = (home: string) => join(home, 'daemon.db');
const copyFile = (home: string) => join(home, 'daemon.db.before');

/** 0 when there is no store yet. */
export function formatOfStore(home: string): number {
  return look(home, formatOf) ?? 0;
}

/** Asks the store, not the daemon, so that the answer is the same when the daemon has crashed. */
export function assertNoOpenRuns(home: string, isRunning: boolean): void {
  const query = "SELECT runId, state FROM runs WHERE state IN ('running', 'unknown') AND NOT acknowledged LIMIT 1";
  const open = look(home, (store) => store.prepare<[], { runId: string; state: string }>(query).get());
  if (!open) return;
  if (open.state === 'running' && isRunning)
    throw new DockError('busy', `The run ${open.runId} is active. Wait for its end or cancel it, then try again.`);
  const remedy = `${isRunning ? 'Use' : 'Start the daemon, and use'} \`dock client reconcile\` or \`acknowledge\``;
  throw new DockError('session_blocked', `The outcome of the run ${open.runId} is unknown. ${remedy}, then try again.`);
}

/** Applies the migrations that this release would, and takes them back. */
export function rehearseMigrations(home: string): void {
  look(home, (store) => {
    const format = formatOf(store);
    if (format > migrations.length) throw new DockError('unsupported', `It cannot read a store of format ${format}.`);
    if (format < migrations.length) store.exec(`BEGIN IMMEDIATE; ${migrations.slice(format).join(';')}; ROLLBACK`);
  });
}

/**
 * Copies the store before a newer release changes its format. Returns the way to put it back, which does nothing and
 * says false once a run has been admitted: to forget that run would let it run twice. No daemon may be running.
 */
export function keepStore(home: string): () => boolean {
  const countRuns = () => look(home, (store) => store.prepare('SELECT count(*) FROM runs').pluck().get());
  const before = countRuns();
  if (before === undefined) return () => false;
  dropKeptStore(home);
  writeFileSync(copyFile(home), '', { mode: 0o600 });
  look(home, (store) => store.prepare('VACUUM INTO ?').run(copyFile(home)));
  syncToDisk(copyFile(home));
  return () => {
    if (countRuns() !== before) return false;
    for (const side of ['-wal', '-shm']) rmSync(storeFile(home) + side, { force: true });
    renameSync(copyFile(home), storeFile(home));
    syncToDisk(home);
    return true;
  };
}

export function dropKeptStore(home: string): void {
  rmSync(copyFile(home), { force: true });
}

function formatOf(store: Database.Database): number {
  return Number(store.pragma('user_version', { simple: true }));
}

function look<T>(home: string, read: (store: Database.Database) => T): T | undefined {
  if (!existsSync(storeFile(home))) return undefined;
  const store = new Database(storeFile(home));
  try {
    return formatOf(store) > 0 ? read(store) : undefined;
  } finally {
    store.close();
  }
}
