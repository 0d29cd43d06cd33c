/** The history: creating, finding, branching and deleting runs. */
import type { Database } from 'better-sqlite3'
import type { Credit, Seat } from '#shared/credit'
import { UserError } from '#shared/errors'
import type { Purpose, RunDetails, RunPoint, RunSummary } from '#shared/run'
import type { RunQuery } from '#shared/run-query'
import { Attempts } from './attempts'
import { revisionsOf } from './revisions'
import { creditsUntil, findRun, listRuns } from './run-list'
import { RunWriter } from './run-writer'
import { addSeats, emptySeat, personSeat, seatsOf } from './seats'
import { StoredRun } from './stored-run'
import { isWriterAlive, WriterLock } from './writer-lock'

export interface NewRun extends RunDetails {
  title: string
  plant: string | null
  trainee?: string | null
  purpose?: Purpose
  /** `run` is null for a branch whose parent is in another store. */
  parent?: { run: number | null; seconds: number }
}

export type RunChanges = Partial<Pick<RunSummary, 'title' | 'note' | 'score' | 'abandoned'>>

export class Runs {
  private lock: WriterLock | undefined
  /** A console asks for one run many times a second, and its details can run to megabytes. */
  private lastOpened: { stored: StoredRun; revision?: string } | undefined

  constructor(
    private readonly db: Database,
    private readonly dataDir: string,
  ) {}

  /** A run with no spec is an import, which stays out of sight until it is closed as finished. */
  create({ title, plant, trainee = null, purpose = 'practice', parent, ...details }: NewRun): RunWriter {
    const { spec } = details
    const values = {
      kind: spec ? 'simulated' : 'imported',
      title,
      plant,
      scenario: spec?.scenario.id ?? null,
      controller: spec?.controller.name ?? null,
      start_mode: spec?.mode ?? null,
      seed: spec?.seed ?? null,
      trainee,
      purpose,
      status: spec ? 'running' : 'draft',
      writer: this.writerId(),
      created_at: new Date().toISOString(),
      parent: parent?.run ?? null,
      branch_seconds: parent?.seconds ?? null,
    }
    const names = Object.keys(values)
    const insert = this.db.prepare(
      `INSERT INTO runs (${names.join()}) VALUES (${names.map((name) => `@${name}`).join()})`,
    )
    return this.db
      .transaction(() => {
        const run = Number(insert.run(values).lastInsertRowid)
        this.db.prepare('INSERT INTO run_details VALUES (?, ?)').run(run, JSON.stringify(details))
        if (spec) addSeats(this.db, run, [trainee === null ? emptySeat(spec) : personSeat(0, trainee)])
        return this.writerOf(run)
      })
      .immediate()
  }

  /** A new run that holds its own copy of another up to a point, so that either can be deleted. */
  branch(from: number, point: Required<RunPoint>, eventCount: number, trainee: string | null): RunWriter {
    const { db } = this
    return db
      .transaction(() => {
        const { title, plant } = this.summary(from)
        const parent = this.open(from)
        const writer = this.create({
          ...parent.details,
          title,
          plant,
          trainee,
          parent: { run: from, seconds: point.seconds },
        })
        const values = { run: writer.run, from, eventCount, ...point }
        for (const sql of [
          `INSERT INTO events (run, seconds, kind, event)
         SELECT @run, seconds, kind, event FROM events WHERE run = @from ORDER BY seconds, id LIMIT @eventCount`,
          'INSERT INTO statuses SELECT @run, seconds, status FROM statuses WHERE run = @from AND seconds < @seconds',
          `INSERT INTO snapshots (run, seconds, action_count, name, state) SELECT @run, seconds, action_count, name, state
         FROM snapshots WHERE run = @from AND seconds <= @seconds AND action_count <= @actionCount ORDER BY id`,
        ]) {
          db.prepare(sql).run(values)
        }
        const inherited = parent.seats().filter(({ seconds }) => seconds < point.seconds)
        this.seat(writer.run, [...inherited, personSeat(point.seconds, trainee)])
        for (const row of parent.samples.copyTo(writer.run, point.seconds))
          writer.row(row[0], row.subarray(1))
        return writer
      })
      .immediate()
  }

  /** Takes over the writing of an interrupted run. */
  resume(run: number): RunWriter {
    const { status } = this.summary(run)
    const claim = this.db.prepare(
      "UPDATE runs SET status = 'running', writer = ? WHERE id = ? AND status = 'interrupted'",
    )
    if (claim.run(this.writerId(), run).changes === 0)
      throw new UserError(`Run ${run} is ${status}, so it cannot be resumed.`)
    return this.writerOf(run)
  }

  /** Records who had the desk from when. The run goes on the record of the last of them. */
  seat(run: number, seats: readonly Seat[]): void {
    const { db } = this
    db.transaction(() => {
      addSeats(db, run, seats)
      db.prepare('UPDATE runs SET trainee = ? WHERE id = ?').run(seatsOf(db, run).at(-1)?.trainee, run)
    }).immediate()
  }

  /** Who ran the first `seconds` of a run. */
  credits(run: number, seconds: number): Credit[] {
    return creditsUntil(this.db, run, seconds)
  }

  open(run: number): StoredRun {
    // After a rollback or a restore, the same number may be another run's.
    const revision = revisionsOf(this.db).get('runs')
    if (this.lastOpened?.stored.run === run && this.lastOpened.revision === revision)
      return this.lastOpened.stored
    const details = this.db
      .prepare<[number], string>('SELECT details FROM run_details WHERE run = ?')
      .pluck()
      .get(run)
    if (details === undefined) throw noSuchRun(run)
    const stored = new StoredRun(this.db, run, JSON.parse(details) as RunDetails)
    this.lastOpened = { stored, revision }
    return stored
  }

  summary(run: number): RunSummary {
    this.settleOrphans()
    const found = findRun(this.db, run)
    if (!found) throw noSuchRun(run)
    return found
  }

  list(query: RunQuery = {}): RunSummary[] {
    this.settleOrphans()
    return listRuns(this.db, query)
  }

  update(run: number, { title, note, score, abandoned }: RunChanges): void {
    const sql = `UPDATE runs SET title = coalesce(?, title), note = coalesce(?, note), score = coalesce(?, score),
      abandoned = coalesce(?, abandoned) WHERE id = ?`
    const values = [title, note, score, abandoned === undefined ? null : Number(abandoned)].map(
      (value) => value ?? null,
    )
    if (this.db.prepare(sql).run(...values, run).changes === 0) throw noSuchRun(run)
  }

  delete(run: number): void {
    if (this.summary(run).status === 'running')
      throw new UserError(`Run ${run} is still running. End it before deleting it.`)
    const attempt = new Attempts(this.db).ofRun(run)
    if (attempt?.purpose === 'assessment' && !attempt.voided)
      throw new UserError(
        `Run ${run} is an assessment on the record of ${attempt.trainee}. Void it on the Trainees screen first.`,
      )
    this.discard(run)
  }

  /**
   * Removes a run whatever its state, as its own writer does with a failed import. It goes out of sight
   * at once, and then a little at a time, so that a long one never holds up a live shift.
   */
  discard(run: number): void {
    const { db } = this
    db.prepare("UPDATE runs SET status = 'draft', writer = ? WHERE id = ?").run(this.writerId(), run)
    const some = db.prepare(
      'DELETE FROM chunk_columns WHERE rowid IN (SELECT rowid FROM chunk_columns WHERE run = ? LIMIT 1000)',
    )
    while (some.run(run).changes > 0);
    db.prepare('DELETE FROM runs WHERE id = ?').run(run)
  }

  /** Marks the runs of dead processes as interrupted, and removes their unfinished imports. */
  settleOrphans(): void {
    const writers = this.db
      .prepare<[], string>('SELECT DISTINCT writer FROM runs WHERE writer IS NOT NULL')
      .pluck()
      .all()
    for (const writer of writers) {
      if (writer === this.lock?.id || isWriterAlive(this.dataDir, writer)) continue
      this.db
        .transaction(() => {
          // A run that died before its first write holds nothing to show.
          this.db
            .prepare(
              "DELETE FROM runs WHERE writer = ? AND (status = 'draft' OR id NOT IN (SELECT run FROM heads))",
            )
            .run(writer)
          this.db
            .prepare("UPDATE runs SET status = 'interrupted', writer = NULL WHERE writer = ?")
            .run(writer)
        })
        .immediate()
    }
  }

  releaseLock(): void {
    this.lock?.release()
    this.lock = undefined
  }

  private writerId(): string {
    return (this.lock ??= new WriterLock(this.dataDir)).id
  }

  private writerOf(run: number): RunWriter {
    return new RunWriter(this.db, run, this.open(run).samples)
  }
}

function noSuchRun(run: number): UserError {
  return new UserError(`There is no run ${run} in the history.`)
}
