import type { Database } from 'better-sqlite3'

/** The tables as release 0.1.0 made them. */
export function createTables(db: Database): void {
  db.exec(`
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    plant TEXT,
    scenario TEXT,
    controller TEXT,
    seed INTEGER,
    trainee TEXT,
    -- A 'draft' is an import in progress: never listed, and removed if its writer dies.
    status TEXT NOT NULL CHECK (status IN ('draft', 'running', 'finished', 'interrupted')),
    writer TEXT,
    abandoned INTEGER NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL,
    seconds REAL NOT NULL DEFAULT 0,
    mean_profit REAL,
    score REAL,
    note TEXT NOT NULL DEFAULT '',
    parent INTEGER REFERENCES runs ON DELETE SET NULL,
    branch_seconds REAL
  ) STRICT;
  CREATE INDEX runs_by_writer ON runs (writer) WHERE writer IS NOT NULL;
  CREATE INDEX runs_by_parent ON runs (parent) WHERE parent IS NOT NULL;

  -- Apart from runs, so that listing never reads them.
  CREATE TABLE run_details (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    details TEXT NOT NULL
  ) STRICT;

  -- The state at the last write, from which an interrupted run resumes.
  CREATE TABLE heads (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    moment BLOB NOT NULL,
    state BLOB NOT NULL
  ) STRICT;

  CREATE TABLE chunks (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    chunk INTEGER NOT NULL,
    first_seconds REAL NOT NULL,
    last_seconds REAL NOT NULL,
    rows INTEGER NOT NULL,
    PRIMARY KEY (run, chunk)
  ) STRICT, WITHOUT ROWID;

  -- Column 0 is time. Blobs are little-endian doubles; a constant column is stored as one value.
  CREATE TABLE chunk_columns (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    chunk INTEGER NOT NULL,
    position INTEGER NOT NULL,
    peaks BLOB NOT NULL,
    samples BLOB NOT NULL,
    PRIMARY KEY (run, chunk, position)
  ) STRICT;

  -- The newest rows, row by row, until there are enough of them for a chunk.
  CREATE TABLE loose_rows (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    rows BLOB NOT NULL
  ) STRICT;
  CREATE INDEX loose_rows_by_run ON loose_rows (run);

  CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    seconds REAL NOT NULL,
    kind TEXT NOT NULL,
    event TEXT NOT NULL
  ) STRICT;
  CREATE INDEX events_by_time ON events (run, seconds);

  CREATE TABLE statuses (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    seconds REAL NOT NULL,
    status TEXT NOT NULL,
    PRIMARY KEY (run, seconds)
  ) STRICT;

  CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    seconds REAL NOT NULL,
    action_count INTEGER NOT NULL,
    name TEXT,
    state BLOB NOT NULL
  ) STRICT;
  CREATE INDEX snapshots_by_time ON snapshots (run, seconds);

  -- The user's policies, scenarios, import mappings and trainees, as JSON.
  CREATE TABLE documents (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    saved_at TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (kind, name)
  ) STRICT;
  CREATE TRIGGER assessments_go_with_runs AFTER DELETE ON runs BEGIN
    DELETE FROM documents WHERE kind = 'assessment' AND name = CAST(old.id AS TEXT);
  END;
  `)
}
