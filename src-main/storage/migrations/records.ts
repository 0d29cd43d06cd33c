import type { Database } from 'better-sqlite3'

/** Format 1 let a trainee choose the seed of any shift, so all its runs are practice. */
export function addRecords(db: Database): void {
  db.exec("ALTER TABLE runs ADD COLUMN purpose TEXT NOT NULL DEFAULT 'practice'")
}
