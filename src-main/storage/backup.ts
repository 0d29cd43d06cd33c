import { copyFileSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { UserError } from '#shared/errors'
import { checkForDamage, explainStorageError, isBusyError } from './database'
import { databaseFile, type Store } from './store'

/** The endings of the store's files. */
const STORE_FILES = ['', '-wal', '-shm']

/** Writes a consistent copy while others keep writing. The file appears only once it is whole. */
export function writeBackup(store: Store, file: string): void {
  refuseOwnDatabase(store.dataDir, file)
  const partial = `${file}.partial`
  try {
    rmSync(partial, { force: true })
    store.db.prepare('VACUUM INTO ?').run(partial)
    renameSync(partial, file)
  } catch (error) {
    rmSync(partial, { force: true })
    throw explainStorageError(error, file)
  }
}

/** Checks every page of a backup, and copies it into the data folder. Returns the copy. */
export function stageBackup(dataDir: string, file: string): string {
  refuseOwnDatabase(dataDir, file)
  if (statSync(file).isDirectory()) throw new UserError(`${file} is a folder, not a backup.`)
  if (statSync(file).size === 0) throw new UserError(`${file} is empty.`)
  checkForDamage(file, { thorough: true })
  mkdirSync(dataDir, { recursive: true })
  const staged = join(dataDir, 'restoring.sqlite')
  copyFileSync(file, staged)
  return staged
}

/** Puts a staged backup in place of the store, which must be closed. Returns where the old one is kept. */
export function replaceStore(dataDir: string, staged: string): string | null {
  const current = databaseFile(dataDir)
  const stamp = new Date().toISOString().replaceAll(':', '-')
  const kept = existsSync(current) ? join(dataDir, `before-restore-${stamp}.sqlite`) : null
  if (kept && isOpenElsewhere(current)) {
    rmSync(staged)
    throw new UserError('The history is open in another program or job. Close it, then restore again.')
  }
  for (const suffix of STORE_FILES) {
    if (kept && existsSync(current + suffix)) renameSync(current + suffix, kept + suffix)
  }
  renameSync(staged, current)
  return kept
}

/** Every connection in WAL mode holds a shared lock, which refuses an exclusive one. */
function isOpenElsewhere(file: string): boolean {
  const db = new Sqlite(file, { timeout: 0 })
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT')
    return false
  } catch (error) {
    // Any other failure means a damaged store, which is just what a restore is for.
    return isBusyError(error)
  } finally {
    db.close()
  }
}

/** Throws if the file is the store or one of its journals. */
export function refuseOwnDatabase(dataDir: string, file: string): void {
  const [folder, own] = [dirname(file), dataDir].map((path) => (existsSync(path) ? realpathSync(path) : path))
  const names = STORE_FILES.map((suffix) => databaseFile(own) + suffix)
  if (names.includes(join(folder, basename(file))))
    throw new UserError(`${file} is the history itself. Choose another file.`)
}
