import type { Database } from 'better-sqlite3'
import type { RunEvent, RunSpec } from '#shared/run'
import { addSeats, personSeat, seatsFromLog, seatsOf } from '../seats'

export function renewOn(name: string, change: string, topic: string): string {
  return `CREATE TRIGGER ${name} AFTER ${change} BEGIN
    DELETE FROM revisions WHERE topic = ${topic};
    INSERT INTO revisions VALUES (${topic}, hex(randomblob(8)));
  END;`
}

function addRevisions(db: Database): void {
  db.exec(`
  -- Renewed by every change, whoever makes it. Random, since a restored count could repeat one already seen.
  CREATE TABLE revisions (topic TEXT PRIMARY KEY, revision TEXT NOT NULL) STRICT, WITHOUT ROWID;
  INSERT INTO revisions SELECT topic, hex(randomblob(8)) FROM (SELECT 'runs' AS topic UNION SELECT kind FROM documents);
  ${renewOn('run_added', 'INSERT ON runs', "'runs'")}
  ${renewOn('run_changed', 'UPDATE OF title, note, trainee, status, abandoned, score, parent ON runs', "'runs'")}
  ${renewOn('run_deleted', 'DELETE ON runs', "'runs'")}
  ${renewOn('seat_changed', 'UPDATE ON seats', "'runs'")}
  ${renewOn('document_added', 'INSERT ON documents', 'new.kind')}
  ${renewOn('document_changed', 'UPDATE ON documents', 'new.kind')}
  ${renewOn('document_deleted', 'DELETE ON documents', 'old.kind')}
  `)
}

interface OldRun {
  run: number
  trainee: string | null
  parent: number | null
  branchSeconds: number
}

function addCredits(db: Database): void {
  db.exec(`
  -- With the changes of mode, these tell who ran a run. Its controller is now always the one behind Learned.
  ALTER TABLE runs ADD COLUMN start_mode TEXT;
  CREATE INDEX mode_changes ON events (run, seconds) WHERE kind = 'mode';
  CREATE TABLE seats (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    seconds REAL NOT NULL,
    trainee TEXT,
    stand_in TEXT,
    PRIMARY KEY (run, seconds)
  ) STRICT, WITHOUT ROWID;
  `)
  const runs = db.prepare<[], OldRun>(
    "SELECT id AS run, trainee, parent, branch_seconds AS branchSeconds FROM runs WHERE kind = 'simulated' ORDER BY id",
  )
  const specOf = db
    .prepare<[number], string>("SELECT details -> 'spec' FROM run_details WHERE run = ?")
    .pluck()
  const logOf = db
    .prepare<[number], string>(
      "SELECT event FROM events WHERE run = ? AND kind != 'supervisor' ORDER BY seconds, id",
    )
    .pluck()
  const update = db.prepare('UPDATE runs SET controller = ?, start_mode = ? WHERE id = ?')
  for (const { run, trainee, parent, branchSeconds } of runs.all()) {
    const spec = JSON.parse(specOf.all(run)[0]) as RunSpec
    const events = logOf.all(run).map((text) => JSON.parse(text) as RunEvent)
    update.run(spec.controller.name, spec.mode, run)
    // A what-if has a parent too, but shares none of its log.
    if (parent !== null && events.some(({ kind }) => kind === 'backtrack')) {
      const inherited = seatsOf(db, parent).filter(({ seconds }) => seconds < branchSeconds)
      addSeats(db, run, [...inherited, personSeat(branchSeconds, trainee)])
    } else addSeats(db, run, seatsFromLog(spec, events, trainee))
  }
}

export function addCreditsAndRevisions(db: Database): void {
  addCredits(db)
  addRevisions(db)
}
