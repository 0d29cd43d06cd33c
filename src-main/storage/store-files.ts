/** A store is a database and its logs. They move together or not at all, whenever the process dies. */
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { UserError } from '#shared/errors'
import { move, publish, removeIfPossible } from '../disk/moves'

/** The main file is last: while it has not moved, neither has the store. */
const ENDINGS = ['-wal', '-shm', '-journal', '']
/** An empty file, named after the place that the store is moving to. */
const MOVING = '.moving'

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'setpoint.sqlite')
}

/** The present moment, fit for a file's name. */
export function timeStamp(): string {
  return new Date().toISOString().replaceAll(':', '-')
}

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0
}

/** Puts one closed database file in place of the store, and moves the store to `kept`. Nobody may have it open. */
export function swapStore(dataDir: string, incoming: string, kept: string): void {
  const current = databaseFile(dataDir)
  writeFileSync(kept + MOVING, '')
  try {
    moveStore(current, kept)
    publish(incoming, current)
  } catch (error) {
    undoUnfinishedSwap(dataDir)
    throw error
  }
  removeIfPossible(kept + MOVING)
}

/** Brings the old store back if the new one never arrived. */
export function undoUnfinishedSwap(dataDir: string): void {
  const current = databaseFile(dataDir)
  for (const marker of readdirSync(dataDir).filter((name) => name.endsWith(MOVING))) {
    const kept = join(dataDir, basename(marker, MOVING))
    if (sizeOf(kept + MOVING) > 0) continue
    if (!existsSync(current) || !existsSync(kept)) moveStore(kept, current)
    rmSync(kept + MOVING)
  }
}

/**
 * Moves away a log whose database was removed or overwritten by hand. SQLite would delete it, or apply it to the
 * wrong database. Nobody may have the store open.
 */
export function setAsideStrayLog(dataDir: string): void {
  const current = databaseFile(dataDir)
  if (!hasStrayLog(current)) return
  const kept = join(dataDir, `stray-${timeStamp()}.sqlite-wal`)
  move(`${current}-wal`, kept)
  console.error(
    `${current}-wal belongs to a store that was moved or replaced without it, so it is kept as ${kept}.`,
  )
}

/** The file must not be open in this process: closing any descriptor of a file drops all of a process's locks on it. */
export function hasStrayLog(file: string): boolean {
  if (sizeOf(`${file}-wal`) === 0) return false
  if (sizeOf(file) === 0) return true
  const header = Buffer.alloc(20)
  const descriptor = openSync(file, 'r')
  try {
    readSync(descriptor, header)
  } finally {
    closeSync(descriptor)
  }
  // Bytes 18 and 19 are 1 in a database that keeps no such log, as in every backup.
  return header.toString('latin1', 0, 6) === 'SQLite' && header[18] === 1 && header[19] === 1
}

/** Throws if the file is the store or one of its logs, under any name or letter case. */
export function refuseOwnDatabase(dataDir: string, file: string): void {
  const isOwn = (own: string): boolean =>
    isSameFile(file, own) ||
    (basename(file).toLowerCase() === basename(own) && isSameFile(dirname(file), dataDir))
  if (ENDINGS.some((ending) => isOwn(databaseFile(dataDir) + ending)))
    throw new UserError(`${file} is the history itself. Choose another file.`)
}

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }))
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino
}

function moveStore(from: string, to: string): void {
  for (const ending of ENDINGS) if (existsSync(from + ending)) move(from + ending, to + ending)
}
