/** The record of attempts. Only the removal of a person takes a finished one out of it. */
import { randomUUID } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import type { Attempt } from '#shared/attempt'
import type { Seat } from '#shared/credit'
import type { RunSpec, RunSummary } from '#shared/run'
import { lessonThen } from './editions'

const ALL = `SELECT json_set(body, '$.id', id, '$.trainee', trainee, '$.run', run) FROM attempts`

/** An attempt as its run begins. */
export function newAttempt(
  {
    run,
    purpose,
    createdAt,
    branchSeconds,
  }: Pick<RunSummary, 'run' | 'purpose' | 'createdAt' | 'branchSeconds'>,
  trainee: string,
  spec: RunSpec,
): Attempt {
  return {
    id: randomUUID(),
    trainee,
    run,
    purpose,
    startedAt: createdAt,
    lesson: lessonThen(spec),
    seed: spec.seed,
    retried: branchSeconds !== null,
    result: null,
    voided: null,
    doubt: null,
  }
}

/** Whether one person had the desk throughout. */
export function ranAlone(trainee: string, seats: readonly Seat[]): boolean {
  return seats.every((seat) => seat.trainee === trainee)
}

export class Attempts {
  constructor(private readonly db: Database) {}

  get(id: string): Attempt | undefined {
    return this.where('id = ?', id).at(0)
  }

  ofRun(run: number): Attempt | undefined {
    return this.where('run = ?', run).at(0)
  }

  /** Oldest first. Practice is listed once it has a result, or a claim to one. */
  ofTrainee(name: string): Attempt[] {
    return this.where('trainee = ?', name).filter(
      ({ purpose, result, doubt }) => purpose === 'assessment' || result !== null || doubt !== null,
    )
  }

  assessmentsOnSeed(seed: number): Attempt[] {
    return this.where("body ->> 'purpose' = 'assessment' AND body ->> 'seed' = ?", seed)
  }

  /** The runs of those that have ended, but have no result: the program stopped while it scored them. */
  unscoredRuns(): number[] {
    const sql = `SELECT run FROM attempts JOIN runs ON runs.id = run
      WHERE status = 'finished' AND NOT abandoned AND score IS NULL AND body ->> 'doubt' IS NULL`
    return this.db.prepare<[], number>(sql).pluck().all()
  }

  /** Takes the place of any with its id. */
  save({ id, trainee, run, ...body }: Attempt): void {
    const sql = `INSERT INTO attempts VALUES (?, ?, ?, ?)
      ON CONFLICT (id) DO UPDATE SET run = excluded.run, body = excluded.body`
    this.db.prepare(sql).run(id, trainee, run, JSON.stringify(body))
  }

  /** Gives a trainee's attempts, runs and seats to a new name. With none, the attempts go, and the runs stay unnamed. */
  renameTrainee(from: string, to: string | null): void {
    if (to === null) this.db.prepare('DELETE FROM attempts WHERE trainee = ?').run(from)
    for (const table of ['attempts', 'runs', 'seats'])
      this.db.prepare(`UPDATE ${table} SET trainee = ? WHERE trainee = ?`).run(to, from)
  }

  private where(condition: string, value: string | number): Attempt[] {
    return this.db
      .prepare<[string | number], string>(`${ALL} WHERE ${condition} ORDER BY body ->> 'startedAt', rowid`)
      .pluck()
      .all(value)
      .map((json) => JSON.parse(json) as Attempt)
  }
}
