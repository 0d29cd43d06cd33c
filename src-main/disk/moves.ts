/** Renaming and removing files, so that neither a power cut nor a virus scanner undoes it. */
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'

/** What Windows says while a virus scanner or the search indexer has a new file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY']
const RETRY_MS = [10, 20, 40, 80, 150, 300, 600, 800]

/** The file's contents reach the disk before its new name does, and both before this returns. */
export function publish(from: string, to: string): void {
  patiently(() => flush(from, 'r+'))
  move(from, to)
}

export function move(from: string, to: string): void {
  patiently(() => renameSync(from, to))
  try {
    flush(dirname(to), 'r')
  } catch {
    // Windows and some shares cannot flush a folder.
  }
}

/** For files that do no harm by staying. Returns whether it is gone. */
export function removeIfPossible(file: string): boolean {
  try {
    rmSync(file, { force: true })
    return true
  } catch {
    return false
  }
}

function flush(path: string, mode: string): void {
  const descriptor = openSync(path, mode)
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

function patiently(attempt: () => void): void {
  for (const milliseconds of RETRY_MS) {
    try {
      return attempt()
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)
    }
  }
  attempt()
}
