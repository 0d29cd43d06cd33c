import { randomUUID } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import type { RunSpec } from '#shared/run'
import { Attempts, newAttempt, ranAlone } from '../attempts'
import { seatsOf } from '../seats'
import { renewOn } from './credits-and-revisions'

/** Every lesson's, in format 1. */
const PASS_MARK = 70

interface OldLesson {
  run: number
  trainee: string
  createdAt: string
  branchSeconds: number | null
  score: number | null
  spec: string
}

/** Format 1 let a trainee choose the seed of any shift, so all its runs are practice. */
function carryScores(db: Database): void {
  const lessons = db.prepare<[], OldLesson>(`
    SELECT run, trainee, created_at AS createdAt, branch_seconds AS branchSeconds, score, details -> 'spec' AS spec
    FROM runs JOIN run_details ON run = id JOIN documents ON documents.kind = 'trainee' AND name = trainee
    WHERE NOT abandoned AND details ->> '$.spec.scenario.lesson' IS NOT NULL ORDER BY id`)
  const attempts = new Attempts(db)
  for (const { trainee, score, spec, ...summary } of lessons.all()) {
    const attempt = newAttempt({ ...summary, purpose: 'practice' }, trainee, JSON.parse(spec) as RunSpec)
    const own = ranAlone(trainee, seatsOf(db, summary.run))
    attempts.save({ ...attempt, result: score === null ? null : { score, passed: score >= PASS_MARK, own } })
  }
}

export function addRecords(db: Database): void {
  db.function('new_id', () => randomUUID())
  db.exec(`
  ALTER TABLE runs ADD COLUMN purpose TEXT NOT NULL DEFAULT 'practice';
  CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    trainee TEXT NOT NULL,
    run INTEGER UNIQUE REFERENCES runs ON DELETE SET NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX attempts_by_trainee ON attempts (trainee);
  CREATE TRIGGER blank_attempts_go_with_runs BEFORE DELETE ON runs BEGIN
    DELETE FROM attempts WHERE run = old.id AND coalesce(body ->> 'result', body ->> 'voided', body ->> 'doubt') IS NULL;
  END;
  ${renewOn('attempt_added', 'INSERT ON attempts', "'attempts'")}
  ${renewOn('attempt_changed', 'UPDATE ON attempts', "'attempts'")}
  ${renewOn('attempt_deleted', 'DELETE ON attempts', "'attempts'")}
  UPDATE documents SET body = json_object('id', new_id(), 'employeeNumber', '', 'signOffs', json_array())
    WHERE kind = 'trainee';
  `)
  carryScores(db)
}
