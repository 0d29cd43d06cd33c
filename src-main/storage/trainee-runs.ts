/** The history, as far as it concerns trainees. */
import type { Database } from 'better-sqlite3'

interface ScoredRun {
  run: number
  trainee: string
  scenario: string
  score: number
  createdAt: string
  branchSeconds: number | null
}

/** Oldest first. */
export function scoredRuns(db: Database): ScoredRun[] {
  const sql = `SELECT id AS run, trainee, scenario, score, created_at AS createdAt,
    branch_seconds AS branchSeconds FROM runs WHERE trainee IS NOT NULL AND score IS NOT NULL AND NOT abandoned ORDER BY id`
  return db.prepare<[], ScoredRun>(sql).all()
}

export function renameTraineeOfRuns(db: Database, from: string, to: string | null): void {
  for (const table of ['runs', 'seats'])
    db.prepare(`UPDATE ${table} SET trainee = ? WHERE trainee = ?`).run(to, from)
}
