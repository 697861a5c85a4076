import type Database from 'better-sqlite3';
import type { Post } from './post.ts';
import { spy } from './spy.ts';

const changeOf = /^\s*(INSERT|UPDATE|DELETE)(?: OR \w+)?(?: INTO| FROM)? (\w+)(?: SET (\w+))?/i;
const synchronousFull = 2;

/** Names each transaction of the daemon's store by what it changes. Its commit is where a fault can land. */
export function watchStore({ record, trap, load }: Post): void {
  const probe = new (load<typeof Database>('better-sqlite3'))(':memory:');
  const prototype: Database.Statement = Object.getPrototypeOf(probe.prepare('SELECT 1'));
  probe.close();
  let labels: string[] = [];
  let runId: string | undefined;

  const commit = (database: Database.Database, call: () => unknown) => {
    // Events last: a commit is known by its first label, and which events share one is a matter of timing.
    const [events, changes] = [true, false].map((kind) =>
      [...new Set(labels)].filter((label) => label.startsWith('event.') === kind),
    );
    labels = [];
    if (!events || !changes) return call();
    return trap.around({ operation: 'write', labels: [...changes, ...events], runId }, () => {
      const result = call();
      const durable = Number(database.pragma('synchronous', { simple: true })) >= synchronousFull;
      if (changes.length > 0) record({ type: 'commit', changes, durable });
      return result;
    });
  };

  // `INSERT … RETURNING` writes through `get` and `all`.
  for (const method of ['run', 'get', 'all']) {
    spy(prototype, method, (call, { source, database }, values) => {
      if (source === 'COMMIT') return commit(database, call);
      if (source === 'ROLLBACK') labels = [];
      const [, verb, table, column] = changeOf.exec(source) ?? [];
      if (!verb) return call();
      if (table === 'events' && verb === 'INSERT') {
        runId = String(values[0]);
        for (const body of JSON.parse(String(values[2]))) labels.push(`event.${JSON.parse(body).type}`);
      } else {
        labels.push([table, verb.toLowerCase(), column].filter(Boolean).join('.'));
      }
      return database.inTransaction ? call() : commit(database, call);
    });
  }
}
