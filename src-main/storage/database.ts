/** Connections to one SQLite file. */
import Sqlite, { type Database } from 'better-sqlite3'
import { memoize } from 'es-toolkit'
import { DamageError } from '#shared/damage'
import { UserError } from '#shared/errors'
import { explainStorageError, isBusyError } from './failures'
import { MIGRATIONS } from './migrations'

/** "SETP", which tells our databases from other programs'. */
const APPLICATION_ID = 0x53455450

/** How long a write waits for another. */
export const PATIENCE_MS = 20_000

/** Lends a connection to `work`. Failures are reported under `name`, for a copy of a file that the user knows. */
export function withDatabase<Result>(
  file: string,
  { readonly = false, name = file }: { readonly?: boolean; name?: string },
  work: (db: Database) => Result,
): Result {
  let db: Database | undefined
  try {
    db = new Sqlite(file, { readonly, fileMustExist: true, timeout: PATIENCE_MS })
    return work(db)
  } catch (error) {
    throw explainStorageError(error, name)
  } finally {
    db?.close()
  }
}

/** Opens a new or current database for writing. Each commit is on the disk when it returns. */
export function openDatabase(file: string): Database {
  const db = new Sqlite(file, { timeout: PATIENCE_MS })
  try {
    if (formatOf(db) === 0) {
      db.pragma('auto_vacuum = INCREMENTAL')
      migrate(db)
    }
    db.pragma('journal_mode = WAL')
    db.pragma('synchronous = FULL')
    // On macOS a plain fsync stops at the drive's own cache.
    db.pragma('fullfsync = ON')
    // A statement's memory is freed only when the thread next idles, which a long job never does.
    db.prepare = memoize(db.prepare.bind(db))
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** Zero for an empty file. Throws for another program's database, or a newer format. */
export function formatOf(db: Database, name = db.name): number {
  const [{ tables, application, format }] = db
    .prepare<[], Record<string, number>>(
      `SELECT (SELECT count(*) FROM sqlite_schema) AS tables, application_id AS application, user_version AS format
       FROM pragma_application_id, pragma_user_version`,
    )
    .all()
  if (tables > 0 && application !== APPLICATION_ID)
    throw new DamageError(`${name} is not a Setpoint Trainer database.`)
  if (format > MIGRATIONS.length)
    throw new UserError(
      `${name} was written by a newer Setpoint Trainer (format ${format}). Upgrade to open it; it has not been changed.`,
    )
  return format
}

export function migrate(db: Database): void {
  db.transaction(() => {
    for (const part of MIGRATIONS.slice(formatOf(db)).flat()) part(db)
    db.pragma(`user_version = ${MIGRATIONS.length}`)
    db.pragma(`application_id = ${APPLICATION_ID}`)
  }).immediate()
}

/** Commits without waiting for the disk. A kill loses none of it; a power cut may, until the next ordinary commit. */
export function withoutSync(db: Database, work: () => void): void {
  if (db.inTransaction) return work()
  db.pragma('synchronous = NORMAL')
  try {
    work()
  } finally {
    db.pragma('synchronous = FULL')
  }
}

/** Moves what the log holds into the main file, as far as can be done at once. TRUNCATE also gives back the log's space. */
export function foldLog(db: Database, mode: 'PASSIVE' | 'TRUNCATE' = 'PASSIVE'): void {
  try {
    withoutWaiting(db, () => db.pragma(`wal_checkpoint(${mode})`))
  } catch {
    // The disk is full. What was committed is safe in the log.
  }
}

/** Whether another connection is in the middle of a write. */
export function isLocked(db: Database): boolean {
  try {
    withoutWaiting(db, () => db.exec('BEGIN IMMEDIATE; COMMIT'))
    return false
  } catch (error) {
    return isBusyError(error)
  }
}

function withoutWaiting(db: Database, work: () => void): void {
  db.pragma('busy_timeout = 0')
  try {
    work()
  } finally {
    db.pragma(`busy_timeout = ${PATIENCE_MS}`)
  }
}
