/** SQLite's failures, in the user's words. */
import Sqlite from 'better-sqlite3'
import { DamageError } from '#shared/damage'
import { UserError } from '#shared/errors'

export function isBusyError(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')
}

export function isCorruptionError(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /CORRUPT|NOTADB/.test(error.code)
}

export function damaged(file: string, detail: string): DamageError {
  return new DamageError(`${file} is damaged (${detail}).`)
}

/** Damage that lies inside some runs, and harms nothing else. */
export function damagedRun(subject: string, detail: string): DamageError {
  return new DamageError(
    `${subject} is damaged (${detail}). Deleting a damaged run leaves all the others as they are.`,
  )
}

/** Rewords the failures that a user can act on, and passes the rest through. */
export function explainStorageError(error: unknown, file = 'The history'): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error
  if (isCorruptionError(error)) return damaged(file, error.message)
  if (/FULL|IOERR/.test(error.code))
    return new UserError(`${file}: the disk is full or cannot be written. Free some space and try again.`)
  if (isBusyError(error)) return new UserError(`${file}: another program is holding it. Try again later.`)
  if (/CANTOPEN|READONLY/.test(error.code))
    return new UserError(`${file} cannot be opened: ${error.message}.`)
  return error
}
