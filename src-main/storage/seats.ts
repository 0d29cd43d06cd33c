/** Who had the desk of each run, and from when. */
import type { Database } from 'better-sqlite3'
import type { Mode } from '#shared/action'
import type { DeskLog, Seat } from '#shared/credit'
import type { RunEvent, RunSpec } from '#shared/run'

/** A row of `runs` as the JSON that `parseDeskLog` takes; NULL for an import. Each index gives its rows in order of time. */
export const DESK_LOG = `iif(runs.start_mode IS NULL, NULL, json_array(runs.controller, runs.start_mode,
  json((SELECT json_group_array(json_array(seconds, trainee, stand_in)) FROM seats WHERE run = runs.id)),
  json((SELECT json_group_array(json_array(seconds, event ->> 'subject'))
    FROM events INDEXED BY mode_changes WHERE run = runs.id AND kind = 'mode'))))`

type StoredDeskLog = [string, Mode, [number, string | null, string | null][], [number, Mode][]]

export function parseDeskLog(json: string): DeskLog {
  const [controller, startMode, seats, changes] = JSON.parse(json) as StoredDeskLog
  return {
    controller,
    seats: seats.map(([seconds, trainee, standIn]) => ({ seconds, trainee, standIn })),
    modes: [{ seconds: 0, mode: startMode }, ...changes.map(([seconds, mode]) => ({ seconds, mode }))],
  }
}

export function seatsOf(db: Database, run: number): Seat[] {
  const sql = 'SELECT seconds, trainee, stand_in AS standIn FROM seats WHERE run = ? ORDER BY seconds'
  return db.prepare<[number], Seat>(sql).all(run)
}

/** Each takes the place of any seat at the same second. */
export function addSeats(db: Database, run: number, seats: readonly Seat[]): void {
  const insert = db.prepare('INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?)')
  for (const { seconds, trainee, standIn } of seats) insert.run(run, seconds, trainee, standIn)
}

export function personSeat(seconds: number, trainee: string | null): Seat {
  return { seconds, trainee, standIn: null }
}

export function emptySeat({ controller }: RunSpec): Seat {
  return { seconds: 0, trainee: null, standIn: controller.script ? controller.name : 'manual' }
}

/** Events that only a person at the console causes, besides their actions. */
const CONSOLE_KINDS = ['instructor', 'note', 'freeze', 'hint', 'drawer', 'backtrack', 'resume']

/** Works out the seats of a run in format 1, which kept only its last trainee's name. */
export function seatsFromLog(spec: RunSpec, events: readonly RunEvent[], trainee: string | null): Seat[] {
  const takeOver = events.findLast(({ kind, text }) => kind === 'backtrack' && text.startsWith('Took over'))
  const firstName = takeOver ? null : trainee
  const firstSign = events.find(({ action, kind }) => action ?? CONSOLE_KINDS.includes(kind))
  const arrival = firstSign && ['backtrack', 'resume'].includes(firstSign.kind) ? firstSign : undefined
  const { script, tags } = spec.controller
  // A run with nobody at the desk puts its controller in Learned, if there is anything for it to move.
  const wasAdvising = !script && tags.writes.length > 0 && spec.mode !== 'learned'
  const beganAttended = firstName !== null || wasAdvising || (firstSign && !arrival)
  return [
    beganAttended ? personSeat(0, firstName) : emptySeat(spec),
    ...(arrival && !beganAttended ? [personSeat(arrival.seconds, null)] : []),
    ...(takeOver ? [personSeat(takeOver.seconds, trainee)] : []),
  ]
}
