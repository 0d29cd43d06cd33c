/**
 * Tells whether the process that was writing a run or a file is still alive. Each writer holds a file lock,
 * which the system frees when it dies; a process id could have been reused after a restart.
 */
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { removeIfPossible } from '../disk/moves'
import { FileLock, isHeld } from './file-lock'

export function writersFolder(dataDir: string): string {
  return join(dataDir, 'writers')
}

export class WriterLock {
  readonly id = randomUUID()
  private readonly file: string
  private readonly lock: FileLock

  constructor(dataDir: string) {
    this.file = join(writersFolder(dataDir), this.id)
    this.lock = new FileLock(this.file, 'exclusive')
  }

  release(): void {
    this.lock[Symbol.dispose]()
    removeIfPossible(this.file)
  }
}

export function isWriterAlive(dataDir: string, id: string): boolean {
  const file = join(writersFolder(dataDir), id)
  return existsSync(file) && isHeld(file)
}
