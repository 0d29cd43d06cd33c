/** The half-made files of a long job. They go when it ends, or after a kill when the store is next opened. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { removeIfPossible } from '../disk/moves'
import { isPartial, partialOf } from '../disk/partial-file'
import { isWriterAlive, WriterLock, writersFolder } from './writer-lock'

/** Holds the path of a partial file outside the data folder. */
const NOTE = 'note'

export class Workspace implements Disposable {
  private readonly lock: WriterLock

  constructor(private readonly dataDir: string) {
    this.lock = new WriterLock(dataDir)
  }

  /** A path on the store's own disk. Any file whose name begins with it belongs to this job. */
  file(name: string): string {
    return join(writersFolder(this.dataDir), `${this.lock.id}.${name}`)
  }

  /** Answers for the partial form of a file that the job writes elsewhere. */
  adopt(file: string): void {
    try {
      writeFileSync(this.file(NOTE), partialOf(resolve(file)))
    } catch {
      // A full data folder must not stop an export or a backup to another disk.
    }
  }

  [Symbol.dispose](): void {
    clear(this.dataDir, this.lock.id)
    this.lock.release()
  }
}

/** A bare lock file may be one that a live writer is about to lock, unless nobody has the store open. */
export function clearDeadWorkspaces(dataDir: string, isAlone: boolean): void {
  const names = namesIn(dataDir).filter((name) => isAlone || name.includes('.'))
  for (const id of new Set(names.map((name) => name.split('.')[0]))) {
    if (isWriterAlive(dataDir, id)) continue
    clear(dataDir, id)
    removeIfPossible(join(writersFolder(dataDir), id))
  }
}

function clear(dataDir: string, id: string): void {
  for (const name of namesIn(dataDir).filter((each) => each.startsWith(`${id}.`))) {
    const file = join(writersFolder(dataDir), name)
    const adopted = name === `${id}.${NOTE}` ? readFileSync(file, 'utf8') : ''
    // SQLite keeps a journal beside a backup that it is writing.
    const outside = isPartial(adopted) ? [adopted, `${adopted}-journal`] : []
    if (outside.every(removeIfPossible)) removeIfPossible(file)
  }
}

function namesIn(dataDir: string): string[] {
  const folder = writersFolder(dataDir)
  return existsSync(folder) ? readdirSync(folder) : []
}
