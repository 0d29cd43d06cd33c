import { existsSync, statSync } from 'node:fs'
import Sqlite, { type Database } from 'better-sqlite3'
import { memoize } from 'es-toolkit'
import { UserError } from '#shared/errors'
import { MIGRATIONS, type Migration } from './migrations'

/** "SETP", which tells our databases from other programs'. */
const APPLICATION_ID = 0x53455450

/** How long a write waits for another. */
const PATIENCE_MS = 20_000

/** A larger database would take too long to check whole at every start; its samples are checked as they are read. */
const CHECKED_WHOLE_BYTES = 64 * 2 ** 20
const CATALOGUE_TABLES = ['runs', 'heads', 'documents']

/** Opens a database for writing, migrating it if it is older. A damaged or newer one is left untouched. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  if (existsSync(file)) openReadOnly(file, migrations).close()
  const db = new Sqlite(file, { timeout: PATIENCE_MS })
  try {
    db.pragma('journal_mode = WAL')
    db.pragma('synchronous = NORMAL')
    if (versionOf(db) < migrations.length) migrate(db, migrations)
    // A statement's memory is freed only when the thread next idles, which a long job never does.
    db.prepare = memoize(db.prepare.bind(db))
    return db
  } catch (error) {
    db.close()
    throw explainStorageError(error, file)
  }
}

function migrate(db: Database, migrations: readonly Migration[]): void {
  const version = versionOf(db)
  if (version > 0 && version < migrations.length) {
    db.prepare('VACUUM INTO ?').run(`${db.name}.format-${version}.${Date.now()}.backup`)
  }
  db.transaction(() => {
    // Read again under the lock: another process may have been first.
    for (const part of migrations.slice(versionOf(db)).flat()) part(db)
    db.pragma(`user_version = ${migrations.length}`)
    db.pragma(`application_id = ${APPLICATION_ID}`)
  }).immediate()
}

/** Throws if the file is damaged. A `thorough` check reads every page and index, however long that takes. */
export function checkForDamage(file: string, { thorough = false } = {}): void {
  const db = openReadOnly(file)
  try {
    const quick = statSync(file).size > CHECKED_WHOLE_BYTES ? CATALOGUE_TABLES : [1]
    for (const check of thorough ? ['integrity_check(1)'] : quick.map((part) => `quick_check(${part})`)) {
      const verdict = db.pragma(check, { simple: true }) as string
      if (verdict !== 'ok') throw damaged(file, verdict.replace(/^\*.*\n/, '').split('\n')[0])
    }
  } catch (error) {
    throw explainStorageError(error, file)
  } finally {
    db.close()
  }
}

function damaged(file: string, detail: string): UserError {
  return new UserError(
    `${file} is damaged, or is not a Setpoint Trainer database (${detail}). It has not been changed. Restore a sound backup to carry on.`,
  )
}

/** Opens a database without changing it, or says why it cannot be used. */
function openReadOnly(file: string, migrations = MIGRATIONS): Database {
  let db: Database | undefined
  try {
    db = new Sqlite(file, { readonly: true, timeout: PATIENCE_MS })
    const { tables, application, version } = db
      .prepare<[], Record<string, number>>(
        `SELECT (SELECT count(*) FROM sqlite_schema) AS tables, application_id AS application, user_version AS version
         FROM pragma_application_id, pragma_user_version`,
      )
      .all()[0]
    if (tables > 0 && application !== APPLICATION_ID)
      throw new UserError(`${file} is not a Setpoint Trainer database.`)
    if (version > migrations.length) {
      throw new UserError(
        `${file} was written by a newer Setpoint Trainer (format ${version}). Upgrade to open it; it has not been changed.`,
      )
    }
    return db
  } catch (error) {
    db?.close()
    throw explainStorageError(error, file)
  }
}

export function isBusyError(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')
}

/** Whether another connection is in the middle of a write. */
export function isLocked(db: Database): boolean {
  db.pragma('busy_timeout = 0')
  try {
    db.exec('BEGIN IMMEDIATE; COMMIT')
    return false
  } catch (error) {
    return isBusyError(error)
  } finally {
    db.pragma(`busy_timeout = ${PATIENCE_MS}`)
  }
}

function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number
}

/** Rewords SQLite's failures that a user can act on, and passes the rest through. */
export function explainStorageError(error: unknown, file = 'The database'): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error
  if (/CORRUPT|NOTADB/.test(error.code)) return damaged(file, error.message)
  if (/FULL|IOERR/.test(error.code))
    return new UserError('The disk is full or cannot be written. Free some space and try again.')
  if (isBusyError(error))
    return new UserError('Another program is holding the database. Close it and try again.')
  if (/CANTOPEN|READONLY/.test(error.code))
    return new UserError(`${file} cannot be opened: ${error.message}.`)
  return error
}
