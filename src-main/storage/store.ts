import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { openDatabase } from './database'
import { Documents } from './documents'
import { Runs } from './runs'

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'setpoint.sqlite')
}

/** Everything that a user keeps, in one SQLite file. */
export class Store implements Disposable {
  readonly db: Database
  readonly runs: Runs

  constructor(readonly dataDir: string) {
    mkdirSync(dataDir, { recursive: true })
    this.db = openDatabase(databaseFile(dataDir))
    this.runs = new Runs(this.db, dataDir)
  }

  documents<Body>(kind: 'policy' | 'scenario' | 'mapping' | 'trainee' | 'assessment'): Documents<Body> {
    return new Documents(this.db, kind)
  }

  [Symbol.dispose](): void {
    this.db.close()
    this.runs.releaseLock()
  }
}
