import { hash } from 'node:crypto'
import fs, { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { onTestFinished } from 'vitest'
import { databaseFile } from '#main/storage/store-files'
import { rowsOf, storeRun } from '../support/runs'
import { scratchDir, testServices } from '../support/services'

/** Services on a store that a released version wrote, not yet opened. */
export function released(format = 1) {
  const services = testServices()
  writeFileSync(
    databaseFile(services.dataDir),
    gunzipSync(readFileSync(`tests/fixtures/store-format-${format}.sqlite.gz`)),
  )
  return services
}

export async function closedStore() {
  const services = testServices()
  const run = await storeRun(services)
  const rows = rowsOf(services.store, run)
  services.closeStore()
  return { services, run, rows, file: databaseFile(services.dataDir) }
}

/** The files as a kill would leave them at this moment. */
export function copyOf(dataDir) {
  const copy = scratchDir()
  cpSync(dataDir, copy, { recursive: true })
  return copy
}

/** A data folder after a kill, with finished runs that are only in the log, since a reader kept them there. */
export async function killedStore(count) {
  const services = testServices()
  testServices({ dataDir: services.dataDir }).store.db.exec('BEGIN; SELECT * FROM runs')
  for (let seed = 1; seed <= count; seed++) await storeRun(services, { seed, hours: 1 })
  return copyOf(services.dataDir)
}

export function overwrite(file, from, to) {
  writeFileSync(file, readFileSync(file).fill(0xa5, from, to))
}

export function runsOf(services) {
  return services.store.runs.list().map(({ run }) => run)
}

/** Every file in a folder, with a digest of its bytes. */
export function contentsOf(dir) {
  const files = readdirSync(dir, { withFileTypes: true }).filter((entry) => entry.isFile())
  return Object.fromEntries(files.map(({ name }) => [name, hash('sha1', readFileSync(join(dir, name)))]))
}

/** The half-made files in a folder and below. */
export function leftoversIn(dir) {
  return readdirSync(dir, { recursive: true }).filter((name) => /partial|moving|writers.+\./.test(name))
}

/**
 * Calls `before(name, ...args)` ahead of these functions of node:fs, and uses its `answer` if it gives one.
 * It does so until the result is called, or the test ends.
 */
export function interceptFs(names, before) {
  const originals = Object.fromEntries(names.map((name) => [name, fs[name]]))
  const install = (functions) => {
    Object.assign(fs, functions)
    syncBuiltinESMExports()
  }
  const watched = (name) =>
    function (...args) {
      return before(name, ...args)?.answer ?? originals[name](...args)
    }
  install(Object.fromEntries(names.map((name) => [name, watched(name)])))
  onTestFinished(() => install(originals))
  return () => install(originals)
}

/** Runs `work`, and returns the data folder as a kill before each change to a file would have left it. */
export async function killsDuring(dataDir, work) {
  const copies = []
  let isCopying = false
  const stop = interceptFs(['renameSync', 'rmSync', 'copyFileSync', 'writeFileSync'], () => {
    if (isCopying) return
    isCopying = true
    copies.push(copyOf(dataDir))
    isCopying = false
  })
  try {
    await work()
  } finally {
    stop()
  }
  return copies
}
