import { existsSync } from 'node:fs'
import type { Database } from 'better-sqlite3'
import type { DocumentKind } from '#shared/store-topics'
import { Attempts } from './attempts'
import { checkQuickly } from './damage'
import { formatOf, openDatabase, withDatabase } from './database'
import { tendReserve } from './disk-space'
import { Documents } from './documents'
import { atGate, type Gate } from './gate'
import { MIGRATIONS } from './migrations'
import { upgradeStore } from './replacing'
import { Runs } from './runs'
import { databaseFile } from './store-files'

/** Everything that a user keeps, in one SQLite database. */
export class Store implements Disposable {
  readonly db: Database
  readonly runs: Runs
  readonly attempts: Attempts
  private readonly presence: Disposable

  /** A damaged or newer store is left untouched. A program asks for the `check` once, and its workers do without. */
  constructor(
    readonly dataDir: string,
    { check = false } = {},
  ) {
    ;[this.db, this.presence] = atGate(dataDir, (gate) => [open(gate, check), gate.enter()] as const)
    this.runs = new Runs(this.db, dataDir)
    this.attempts = new Attempts(this.db)
  }

  /** All of `work` is stored, or none of it. */
  write<Result>(work: () => Result): Result {
    return this.db.transaction(work).immediate()
  }

  documents<Body>(kind: DocumentKind): Documents<Body> {
    return new Documents(this.db, kind)
  }

  [Symbol.dispose](): void {
    this.db.close()
    this.runs.releaseLock()
    this.presence[Symbol.dispose]()
  }
}

function open(gate: Gate, check: boolean): Database {
  const file = databaseFile(gate.dataDir)
  if (gate.isAlone) tendReserve(gate.dataDir)
  if (existsSync(file)) {
    // A kill while the store was being made leaves a journal, which only a writer can roll back.
    const readonly = !existsSync(`${file}-journal`)
    const format = withDatabase(file, { readonly }, (db) => {
      const found = formatOf(db)
      if (check) checkQuickly(db)
      return found
    })
    if (format > 0 && format < MIGRATIONS.length) upgradeStore(gate, format)
  }
  return openDatabase(file)
}
