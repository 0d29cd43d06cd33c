/** Everything that a run holds besides its rows, read lazily so that a long run can be copied in little memory. */
import type { Database } from 'better-sqlite3'
import type { Status } from '#shared/run'
import { decodeState } from './encoding'
import type { SavedState } from './run-writer'

export function* statusesOf(db: Database, run: number): Generator<{ seconds: number; status: Status }> {
  const sql = 'SELECT seconds, status FROM statuses WHERE run = ? ORDER BY seconds'
  for (const { seconds, status } of db
    .prepare<[number], { seconds: number; status: string }>(sql)
    .iterate(run))
    yield { seconds, status: JSON.parse(status) as Status }
}

export function* snapshotsOf(
  db: Database,
  run: number,
): Generator<{ seconds: number; name: string | null; state: SavedState }> {
  const sql = 'SELECT seconds, name, state FROM snapshots WHERE run = ? ORDER BY id'
  for (const row of db
    .prepare<[number], { seconds: number; name: string | null; state: Buffer }>(sql)
    .iterate(run))
    yield { ...row, state: decodeState(row.state) }
}
