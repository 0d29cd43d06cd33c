/** Locks between processes and threads. They are SQLite's, on empty files, so the system frees them at a kill. */
import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { isBusyError } from './failures'

const BEGIN = { exclusive: 'BEGIN EXCLUSIVE', shared: 'BEGIN; SELECT * FROM sqlite_schema' }

export class FileLock implements Disposable {
  private readonly db: Database

  /** Throws a busy error once `timeout` milliseconds have passed. */
  constructor(file: string, kind: keyof typeof BEGIN, timeout = 0) {
    mkdirSync(dirname(file), { recursive: true })
    this.db = new Sqlite(file, { timeout })
    try {
      this.db.exec(`PRAGMA journal_mode = MEMORY; ${BEGIN[kind]}`)
    } catch (error) {
      this.db.close()
      throw error
    }
  }

  [Symbol.dispose](): void {
    this.db.close()
  }
}

export function isHeld(file: string): boolean {
  try {
    new FileLock(file, 'exclusive')[Symbol.dispose]()
    return false
  } catch (error) {
    if (isBusyError(error)) return true
    throw error
  }
}
