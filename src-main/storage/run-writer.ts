import type { Database } from 'better-sqlite3'
import type { Moment, RunEvent, RunStatus, Status } from '#shared/run'
import { foldLog, isLocked, withoutSync } from './database'
import { encodeState } from './encoding'
import { explainStorageError } from './failures'
import { CHUNK_ROWS, type Row, type Samples } from './samples'

/** A simulation's state, which storage keeps without looking further into it. */
export interface SavedState {
  actionCount: number
}

/** Where a simulated run has got to, which may be between two rows. */
export interface Head {
  moment: Moment
  state: SavedState
  meanProfit: number
}

/**
 * Gathers a run's log and writes it in one short transaction at each flush. If a write fails,
 * everything stays gathered, and the next flush tries again.
 */
export class RunWriter {
  /** Rows not yet in a chunk, of which the first `storedRows` are already stored loose. */
  private rows: Row[]
  private storedRows: number
  private pending: (() => void)[] = []

  constructor(
    private readonly db: Database,
    readonly run: number,
    private readonly samples: Samples,
  ) {
    this.rows = samples.looseRows()
    this.storedRows = this.rows.length
  }

  /** Whether a batch writer should flush now. */
  get isFull(): boolean {
    return this.rows.length >= CHUNK_ROWS
  }

  /** Whether a flush would have to wait for another writer just now. */
  get wouldWait(): boolean {
    return isLocked(this.db)
  }

  /** Times must not fall. */
  row(seconds: number, values: ArrayLike<number>): void {
    const row = new Float64Array(values.length + 1)
    row[0] = seconds
    row.set(values, 1)
    this.rows.push(row)
  }

  event(event: RunEvent): void {
    this.later(
      'INSERT INTO events (run, seconds, kind, event) VALUES (?, ?, ?, ?)',
      event.seconds,
      event.kind,
      JSON.stringify(event),
    )
  }

  status(seconds: number, status: Status): void {
    this.later('INSERT OR REPLACE INTO statuses VALUES (?, ?, ?)', seconds, JSON.stringify(status))
  }

  snapshot(seconds: number, state: SavedState, name: string | null = null): void {
    const sql = 'INSERT INTO snapshots (run, seconds, action_count, name, state) VALUES (?, ?, ?, ?, ?)'
    this.later(sql, seconds, state.actionCount, name, encodeState(state))
  }

  /** Does not wait for the disk, since a live shift flushes between two frames. */
  flush(head?: Head): void {
    withoutSync(this.db, () => this.write(head, null))
  }

  /** Writes what is left, safe from a power cut, and lets go of the run. An interrupted run can be resumed. */
  close(status: Exclude<RunStatus, 'running'>, head?: Head): void {
    this.write(head, status)
    // So that the main file has the run, even if somebody copies it without its log.
    foldLog(this.db)
  }

  private later(sql: string, ...values: unknown[]): void {
    this.pending.push(() => this.db.prepare(sql).run(this.run, ...values))
  }

  private write(head: Head | undefined, status: RunStatus | null): void {
    const { db, rows, run, samples } = this
    const chunked = status === 'finished' ? rows.length : rows.length - (rows.length % CHUNK_ROWS)
    const transaction = db.transaction(() => {
      if (chunked > 0) samples.clearLoose()
      for (let start = 0; start < chunked; start += CHUNK_ROWS)
        samples.addChunk(rows.slice(start, start + CHUNK_ROWS))
      samples.addLoose(rows.slice(chunked || this.storedRows))
      for (const insert of this.pending) insert()
      if (head)
        db.prepare('INSERT OR REPLACE INTO heads VALUES (?, ?, ?)').run(
          run,
          encodeState(head.moment),
          encodeState(head.state),
        )
      const seconds = head?.moment.seconds ?? rows.at(-1)?.[0] ?? null
      db.prepare(
        'UPDATE runs SET seconds = coalesce(?, seconds), mean_profit = coalesce(?, mean_profit) WHERE id = ?',
      ).run(seconds, head?.meanProfit ?? null, run)
      if (status) db.prepare('UPDATE runs SET status = ?, writer = NULL WHERE id = ?').run(status, run)
    })
    try {
      transaction.immediate()
    } catch (error) {
      throw explainStorageError(error)
    }
    this.rows = rows.slice(chunked)
    this.storedRows = this.rows.length
    this.pending = []
  }
}
