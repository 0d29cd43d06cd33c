/** Deleting is itself a write. So a little of the disk is held back, for a full one to be cleared with. */
import { randomBytes } from 'node:crypto'
import { existsSync, statfsSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { removeIfPossible } from '../disk/moves'
import { foldLog, withoutSync } from './database'
import { sizeOf } from './store-files'

const RESERVE_BYTES = 4 * 2 ** 20
/** Enough to open the store, and mark an interrupted run. */
const OPENING_BYTES = 256 * 2 ** 10
/** So few that a live shift never waits long for its turn, and that the log fits in the reserve. */
const PAGES_A_STEP = 128

function reserveFile(dataDir: string): string {
  return join(dataDir, 'reserved-space')
}

/** Makes the reserve when there is room, and gives up a part of it when there is none. */
export function tendReserve(dataDir: string): void {
  const file = reserveFile(dataDir)
  const { bavail, bsize } = statfsSync(dataDir)
  const [free, held] = [bavail * bsize, sizeOf(file)]
  const wanted = Math.min(RESERVE_BYTES, Math.floor((free + held) / 4))
  try {
    if (free < OPENING_BYTES && existsSync(file)) truncateSync(file, Math.max(held - OPENING_BYTES, 0))
    // Random, since a disk that compresses would keep no room for zeros.
    else if (held < wanted) writeFileSync(file, randomBytes(wanted))
  } catch {
    // The store works without it.
  }
}

/** Runs a deletion, on a full disk too, and gives the space back to the system. */
export function freeingSpace(db: Database, dataDir: string, deletion: () => void): void {
  removeIfPossible(reserveFile(dataDir))
  db.pragma(`wal_autocheckpoint = ${PAGES_A_STEP}`)
  try {
    foldLog(db, 'TRUNCATE')
    deletion()
    withoutSync(db, () => {
      const freePages = db.pragma('freelist_count', { simple: true }) as number
      for (let given = 0; given < freePages; given += PAGES_A_STEP) {
        db.exec(`PRAGMA incremental_vacuum(${PAGES_A_STEP})`)
        foldLog(db)
      }
    })
    foldLog(db, 'TRUNCATE')
  } finally {
    tendReserve(dataDir)
  }
}
