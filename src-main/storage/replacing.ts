/** The three ways in which a store gives way to another: a restore, a fresh start and an upgrade. Each keeps the old one. */
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { UserError } from '#shared/errors'
import { publish } from '../disk/moves'
import { writeUpgraded } from './backup'
import { checkQuickly } from './damage'
import { withDatabase } from './database'
import { isBusyError } from './failures'
import { atGate, type Gate } from './gate'
import { databaseFile, sizeOf, swapStore, timeStamp } from './store-files'
import { Workspace } from './workspace'

/** Puts a staged backup in place. Returns where the old store is kept, or null if there was none. */
export function replaceStore(dataDir: string, staged: string): string | null {
  return atGate(dataDir, (gate) => swap(gate, staged, join(dataDir, `before-restore-${timeStamp()}.sqlite`)))
}

/** Puts an empty store in place. Returns as `replaceStore` does. */
export function setStoreAside(dataDir: string): string | null {
  return atGate(dataDir, (gate) => {
    using workspace = new Workspace(dataDir)
    const empty = workspace.file('sqlite')
    writeFileSync(empty, '')
    return swap(gate, empty, join(dataDir, `set-aside-${timeStamp()}.sqlite`))
  })
}

/** Migrates a copy, so that a failure or a kill leaves the store as it was. */
export function upgradeStore(gate: Gate, format: number): void {
  const file = databaseFile(gate.dataDir)
  using workspace = new Workspace(gate.dataDir)
  const upgraded = workspace.file('sqlite')
  // Before copying too: an older version knows nothing of the gate, and could be writing.
  refuseIfInUse(gate)
  writeUpgraded(file, upgraded, file)
  swap(gate, upgraded, `${file}.format-${format}.${Date.now()}.backup`)
}

function swap(gate: Gate, incoming: string, kept: string): string | null {
  const file = databaseFile(gate.dataDir)
  refuseIfInUse(gate)
  if (sizeOf(file) === 0) {
    // A kill while the store was being made leaves a journal, which would empty the incoming one.
    rmSync(`${file}-journal`, { force: true })
    publish(incoming, file)
    return null
  }
  swapStore(gate.dataDir, incoming, kept)
  return kept
}

function refuseIfInUse({ dataDir, isAlone }: Gate): void {
  if (!isAlone || isOpenInOtherProgram(databaseFile(dataDir)))
    throw new UserError('The history is open in another program or job. Close it, then try again.')
}

/**
 * Every connection in WAL mode holds a shared lock, which refuses an exclusive one. Closing then folds the log in, and
 * leaves the store as one file. A damaged store is not tried, so that it is kept just as it was found.
 */
function isOpenInOtherProgram(file: string): boolean {
  if (sizeOf(file) === 0) return false
  let db: Sqlite.Database | undefined
  try {
    withDatabase(file, { readonly: true }, checkQuickly)
    db = new Sqlite(file, { timeout: 0 })
    db.exec('PRAGMA user_version; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT')
    return false
  } catch (error) {
    return isBusyError(error)
  } finally {
    db?.close()
  }
}
