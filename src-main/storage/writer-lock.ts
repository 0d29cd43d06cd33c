/**
 * Tells whether the process that was writing a run is still alive. Each writer holds a file lock,
 * which the system frees when it dies; a process id could have been reused after a restart.
 */
import { randomUUID } from 'node:crypto'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { isBusyError } from './database'

function lock(dataDir: string, id: string): Database {
  mkdirSync(join(dataDir, 'writers'), { recursive: true })
  const db = new Sqlite(join(dataDir, 'writers', id), { timeout: 0 })
  try {
    db.pragma('journal_mode = MEMORY')
    return db.exec('BEGIN EXCLUSIVE')
  } catch (error) {
    db.close()
    throw error
  }
}

function unlock(db: Database): void {
  db.close()
  rmSync(db.name, { force: true })
}

export class WriterLock {
  readonly id = randomUUID()
  private readonly db: Database

  constructor(dataDir: string) {
    this.db = lock(dataDir, this.id)
  }

  release(): void {
    unlock(this.db)
  }
}

export function isWriterAlive(dataDir: string, id: string): boolean {
  try {
    unlock(lock(dataDir, id))
    return false
  } catch (error) {
    if (isBusyError(error)) return true
    throw error
  }
}
