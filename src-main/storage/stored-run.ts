import type { Database } from 'better-sqlite3'
import type { Seat } from '#shared/credit'
import { findById } from '#shared/errors'
import { breakAtGaps, findGaps, isInGap, type Gap } from '#shared/gaps'
import type { Moment, RunDetails, RunEvent, RunPoint, SnapshotInfo, Status, Trace } from '#shared/run'
import { decodeState } from './encoding'
import { Samples, type Columns } from './samples'
import { seatsOf } from './seats'

/** Reads one run. It shows what was stored, and never simulates. */
export class StoredRun {
  readonly samples: Samples
  private foundGaps: Gap[] | undefined

  constructor(
    private readonly db: Database,
    readonly run: number,
    readonly details: RunDetails,
  ) {
    this.samples = new Samples(db, run, details.channels.length)
  }

  /** The stretches in which an import has no rows. A simulated run has none. */
  get gaps(): readonly Gap[] {
    return (this.foundGaps ??= this.details.spec ? [] : findGaps(this.samples.columns([]).seconds))
  }

  columns(channels: readonly string[]): Columns {
    return this.samples.columns(this.positionsOf(channels))
  }

  traces(channels: readonly string[], from: number, to: number, points: number): Trace[] {
    const traces = this.samples.traces(this.positionsOf(channels), from, to, points)
    return traces.map((trace) => breakAtGaps(trace, this.gaps, to))
  }

  momentAt(seconds: number): Moment {
    const head = this.blob<Moment>('SELECT moment FROM heads WHERE run = ?')
    if (head && seconds >= head.seconds) return head
    const row = isInGap(this.gaps, seconds) ? undefined : this.samples.rowAt(seconds)
    const values = row?.slice(1) ?? new Float64Array(this.details.channels.length).fill(NaN)
    const [status] = this.json<Status>(
      'SELECT status FROM statuses WHERE run = ? AND seconds <= ? ORDER BY seconds DESC LIMIT 1',
      seconds,
    )
    return { seconds, values, status: status ?? null }
  }

  seats(): Seat[] {
    return seatsOf(this.db, this.run)
  }

  /** In the order that they happened. */
  events(): RunEvent[] {
    return this.json('SELECT event FROM events WHERE run = ? ORDER BY seconds, id')
  }

  /** Without a supervisor's routine moves, which are nearly all of a long run's events. */
  notableEvents(): RunEvent[] {
    return this.eventsBetween(0, Infinity, -1, false)
  }

  /** The last `limit` events in a stretch of time, leaving out a supervisor's routine moves unless asked. */
  eventsBetween(from: number, to: number, limit: number, routine: boolean): RunEvent[] {
    const sql = `SELECT event FROM events WHERE run = ? AND seconds BETWEEN ? AND ? AND (? OR kind != 'supervisor')
      ORDER BY seconds DESC, id DESC LIMIT ?`
    return this.json<RunEvent>(sql, from, to, Number(routine), limit).reverse()
  }

  /** Every named snapshot and the newest automatic ones, newest first. */
  snapshots(automatic: number): SnapshotInfo[] {
    const sql = `SELECT seconds, action_count AS actionCount, name FROM snapshots WHERE run = @run AND (name IS NOT NULL
      OR id IN (SELECT id FROM snapshots WHERE run = @run AND name IS NULL ORDER BY seconds DESC LIMIT @automatic))
      ORDER BY seconds DESC, id DESC`
    return this.db.prepare<object, SnapshotInfo>(sql).all({ run: this.run, automatic })
  }

  /** The latest state saved at or before a point. */
  stateBefore<State>({ seconds, actionCount }: Required<RunPoint>): State | undefined {
    const sql =
      'SELECT state FROM snapshots WHERE run = ? AND seconds <= ? AND action_count <= ? ORDER BY seconds DESC, id DESC LIMIT 1'
    return this.blob(sql, seconds, actionCount)
  }

  headState<State>(): State | undefined {
    return this.blob('SELECT state FROM heads WHERE run = ?')
  }

  private positionsOf(ids: readonly string[]): number[] {
    const { channels } = this.details
    return ids.map((id) => channels.indexOf(findById(channels, id, 'channel')))
  }

  private json<Item>(sql: string, ...values: number[]): Item[] {
    return this.db
      .prepare<number[], string>(sql)
      .pluck()
      .all(this.run, ...values)
      .map((text) => JSON.parse(text) as Item)
  }

  private blob<Item>(sql: string, ...values: number[]): Item | undefined {
    const blob = this.db
      .prepare<number[], Buffer>(sql)
      .pluck()
      .get(this.run, ...values)
    return blob && decodeState<Item>(blob)
  }
}
