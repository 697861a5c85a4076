/** The daemon database's format is the number of these that have been applied. Only ever add to the end. */
export const migrations = [
  `CREATE TABLE runs (
    runId TEXT PRIMARY KEY,
    inputSha256 TEXT NOT NULL,
    provider TEXT NOT NULL,
    session TEXT,
    state TEXT NOT NULL,
    createdAt INTEGER NOT NULL,
    -- Set before the prompt is sent, so a run without it certainly never reached the agent.
    threadId TEXT,
    turnId TEXT,
    -- The folder under sessions/ that holds the run's files, while it has any.
    folder TEXT,
    released INTEGER NOT NULL DEFAULT 0,
    acknowledged INTEGER NOT NULL DEFAULT 0,
    -- A forgotten run keeps its row, emptied, so that its runId cannot run again.
    forgotten INTEGER NOT NULL DEFAULT 0,
    bytes INTEGER NOT NULL DEFAULT 0,
    usage TEXT,
    error TEXT,
    text TEXT NOT NULL DEFAULT ''
  ) STRICT;
  CREATE INDEX unsettledRuns ON runs (session) WHERE state IN ('running', 'unknown') AND NOT acknowledged;
  CREATE INDEX sessionRuns ON runs (session) WHERE session IS NOT NULL;
  CREATE INDEX folderRuns ON runs (folder) WHERE folder IS NOT NULL;
  CREATE INDEX keptRuns ON runs (createdAt, bytes) WHERE NOT forgotten;

  CREATE TABLE events (
    runId TEXT NOT NULL,
    seq INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (runId, seq)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE sessions (
    session TEXT PRIMARY KEY,
    provider TEXT NOT NULL,
    threadId TEXT NOT NULL,
    folder TEXT NOT NULL UNIQUE,
    mode TEXT,
    model TEXT,
    effort TEXT
  ) STRICT;

  CREATE TABLE selfTests (
    runId TEXT PRIMARY KEY,
    provider TEXT NOT NULL,
    startedAt TEXT NOT NULL,
    verdict TEXT NOT NULL,
    detail TEXT
  ) STRICT`,
];
