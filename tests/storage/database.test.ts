import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { backUp, restore } from '#main/services/history/backups'
import { openDatabase } from '#main/storage/database'
import { MIGRATIONS } from '#main/storage/migrations/index'
import { databaseFile } from '#main/storage/store'
import { rowsOf, storeRun } from '../support/runs'
import { scratchDir, testServices } from '../support/services'

async function closedStore() {
  const services = testServices()
  const run = await storeRun(services)
  const rows = rowsOf(services.store, run)
  services.closeStore()
  return { services, run, rows, file: databaseFile(services.dataDir) }
}

function overwrite(file, from, to) {
  writeFileSync(file, readFileSync(file).fill(0xa5, from, to))
}

describe('opening', () => {
  test.each([
    ['a damaged header', (file) => overwrite(file, 0, 100), /is damaged/],
    ['a damaged schema', (file) => overwrite(file, 100, 4096), /is damaged/],
    ['damage among its samples', (file) => overwrite(file, 100_000, 140_000), /is damaged/],
    [
      'half of its pages',
      (file) => writeFileSync(file, readFileSync(file).subarray(0, 40_960)),
      /is damaged/,
    ],
    [
      'a newer format',
      (file) => new Sqlite(file).exec('PRAGMA user_version = 99').close(),
      /newer Setpoint Trainer \(format 99\)/,
    ],
    [
      "another program's mark",
      (file) => new Sqlite(file).exec('PRAGMA application_id = 7').close(),
      /not a Setpoint Trainer database/,
    ],
  ])('a database with %s is reported and left untouched', async (_name, spoil, message) => {
    const { services, file } = await closedStore()
    spoil(file)
    const before = readFileSync(file)
    expect(() => services.store).toThrow(message)
    expect(readFileSync(file).equals(before)).toBe(true)
  })

  test('a migration first makes a backup, and a failed one changes nothing', async () => {
    const { services, file, run, rows } = await closedStore()
    expect(() => openDatabase(file, [...MIGRATIONS, [(db) => db.exec('DELETE FROM runs; NOT SQL')]])).toThrow(
      /syntax/,
    )
    expect(rowsOf(services.store, run)).toEqual(rows)
    services.closeStore()

    const db = openDatabase(file, [...MIGRATIONS, [(db) => db.exec('ALTER TABLE runs ADD colour TEXT')]])
    expect(db.prepare('SELECT id, colour FROM runs').all()).toEqual([{ id: run, colour: null }])
    db.close()
    const backup = readdirSync(services.dataDir).findLast((name) => name.endsWith('.backup'))
    await restore(services, join(services.dataDir, backup))
    expect(rowsOf(services.store, run)).toEqual(rows)
  })
})

describe('backups', () => {
  test('a restore brings back the backup, and keeps the store that it replaces', async () => {
    const { services, run, rows } = await closedStore()
    const file = join(scratchDir(), 'backup.sqlite')
    await backUp(services, file)
    const later = await storeRun(services, { seed: 2 })

    const kept = await restore(services, file)
    expect(services.store.runs.list().map((each) => each.run)).toEqual([run])
    expect(rowsOf(services.store, run)).toEqual(rows)
    await restore(services, kept)
    expect(services.store.runs.list().map((each) => each.run)).toEqual([later, run])
  })

  test('a backup that is damaged deep inside, empty, or the store itself is refused', async () => {
    const { services, run, rows, file: own } = await closedStore()
    const file = join(scratchDir(), 'backup.sqlite')
    await backUp(services, file)
    overwrite(file, 100_000, 140_000)
    await expect(restore(services, file)).rejects.toThrow(/is damaged/)
    writeFileSync(file, '')
    await expect(restore(services, file)).rejects.toThrow(/is empty/)
    await expect(backUp(services, own)).rejects.toThrow(/the history itself/)
    expect(rowsOf(services.store, run)).toEqual(rows)
  })

  test('a restore is refused while another program has the store open', async () => {
    const { services } = await closedStore()
    const file = join(scratchDir(), 'backup.sqlite')
    await backUp(services, file)
    const other = testServices({ dataDir: services.dataDir })
    other.store.runs.list()
    await expect(restore(services, file)).rejects.toThrow(/open in another program/)
  })

  test('a restore mends a store that is too damaged to open', async () => {
    const { services, run, rows, file: own } = await closedStore()
    const file = join(scratchDir(), 'backup.sqlite')
    await backUp(services, file)
    services.closeStore()
    overwrite(own, 0, 100)
    await restore(services, file)
    expect(rowsOf(services.store, run)).toEqual(rows)
  })
})
