/** Opening a store that is damaged, older, or no longer whole. */
import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { DamageError } from '#shared/damage'
import { backUp, restore, setAside } from '#main/services/history/backups'
import { databaseFile } from '#main/storage/store-files'
import { scratchDir, testServices } from '../support/services'
import {
  closedStore,
  contentsOf,
  copyOf,
  killedStore,
  killsDuring,
  leftoversIn,
  overwrite,
  released,
  runsOf,
} from './support'

describe('a damaged store', () => {
  test.each([
    ['a damaged header', (file) => overwrite(file, 0, 100)],
    ['a damaged schema', (file) => overwrite(file, 100, 4096)],
    ['damage among its samples', (file) => overwrite(file, 100_000, 140_000)],
    ['half of its pages', (file) => writeFileSync(file, readFileSync(file).subarray(0, 40_960))],
    ["another program's mark", (file) => new Sqlite(file).exec('PRAGMA application_id = 7').close()],
  ])('with %s is reported, and can be set aside unchanged', async (name, spoil) => {
    const { services, file } = await closedStore()
    spoil(file)
    const before = readFileSync(file)
    expect(() => services.store).toThrow(DamageError)
    expect(() => services.store).toThrow(`${file} is ${name.includes('mark') ? 'not a Setpoint' : 'damaged'}`)
    expect(readFileSync(file).equals(before)).toBe(true)

    const { kept } = setAside(services)
    expect(readFileSync(kept).equals(before)).toBe(true)
    expect(runsOf(services)).toEqual([])
  })

  test('is set aside together with its log', async () => {
    const dataDir = await killedStore(2)
    const file = databaseFile(dataDir)
    overwrite(file, 16, 20)
    writeFileSync(`${file}-wal`, readFileSync(`${file}-wal`).fill(0xa5, 0, 32))
    const before = contentsOf(dataDir)
    const services = testServices({ dataDir })
    expect(() => services.store).toThrow(DamageError)
    const name = setAside(services).kept.slice(dataDir.length + 1)
    expect(contentsOf(dataDir)).toMatchObject({
      [name]: before['setpoint.sqlite'],
      [`${name}-wal`]: before['setpoint.sqlite-wal'],
    })
    expect(existsSync(`${file}-wal`)).toBe(false)
  })
})

test('a newer format is refused and left untouched, and is not called damage', async () => {
  const { services, file } = await closedStore()
  new Sqlite(file).exec('PRAGMA user_version = 99').close()
  const before = readFileSync(file)
  expect(() => services.store).toThrow(/newer Setpoint Trainer \(format 99\)/)
  expect(() => services.store).not.toThrow(DamageError)
  expect(readFileSync(file).equals(before)).toBe(true)
})

test('a kill while the store is first made leaves one that opens, or can be restored over', async () => {
  const dataDir = scratchDir()
  const db = new Sqlite(databaseFile(dataDir))
  db.exec('PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(999999)')
  const services = testServices({ dataDir: copyOf(dataDir) })
  const unwritten = testServices({ dataDir: copyOf(dataDir) })
  db.close()
  expect(runsOf(services)).toEqual([])

  writeFileSync(databaseFile(unwritten.dataDir), '')
  await restore(unwritten, (await closedStore()).file)
  expect(runsOf(unwritten)).toEqual([1])
})

describe('a log whose database was', () => {
  beforeEach(() => {
    const warning = vi.spyOn(console, 'error').mockReturnValue()
    return () => warning.mockRestore()
  })

  const strayIn = (dataDir) =>
    join(
      dataDir,
      readdirSync(dataDir).find((name) => name.startsWith('stray-')),
    )

  test.each([
    ['moved away, at the next start', (file) => renameSync(file, `${file}.old`), null, []],
    ['emptied', (file) => writeFileSync(file, ''), null, []],
    ['overwritten with a backup', (file, backup) => copyFileSync(backup, file), null, [1]],
    ['moved away, at a restore', (file) => renameSync(file, `${file}.old`), restore, [1]],
  ])('%s is kept, and never applied', async (_name, spoil, then, runs) => {
    const backup = join(scratchDir(), 'backup.sqlite')
    await backUp((await closedStore()).services, backup)
    const dataDir = await killedStore(3)
    const file = databaseFile(dataDir)
    const [database, log] = [readFileSync(file), readFileSync(`${file}-wal`)]
    spoil(file, backup)

    const services = testServices({ dataDir })
    await then?.(services, backup)
    expect(runsOf(services)).toEqual(runs)
    expect(readFileSync(strayIn(dataDir)).equals(log)).toBe(true)
    expect(console.error).toHaveBeenCalledWith(expect.stringContaining(strayIn(dataDir)))

    // As the manual says: give the database the log's name, and restore it.
    const reunited = strayIn(dataDir).replace(/-wal$/, '')
    writeFileSync(reunited, database)
    await restore(services, reunited)
    expect(runsOf(services)).toEqual([3, 2, 1])
  })
})

describe('an upgrade', () => {
  test('keeps the old store byte for byte, and that can be restored', async () => {
    const services = released()
    const before = contentsOf(services.dataDir)['setpoint.sqlite']
    const runs = runsOf(services)
    const kept = readdirSync(services.dataDir).find((name) =>
      /^setpoint.sqlite.format-1.\d+.backup$/.test(name),
    )
    services.closeStore()
    expect(contentsOf(services.dataDir)[kept]).toBe(before)
    setAside(services)
    await restore(services, join(services.dataDir, kept))
    expect(runsOf(services)).toEqual(runs)
  })

  test('that fails changes nothing', () => {
    const services = released()
    const file = databaseFile(services.dataDir)
    new Sqlite(file).exec('ALTER TABLE loose_rows RENAME TO lost_rows').close()
    const before = readFileSync(file)
    expect(() => services.store).toThrow(/loose_rows/)
    expect(readFileSync(file).equals(before)).toBe(true)
    expect(leftoversIn(services.dataDir)).toEqual([])
  })

  test('that is killed at any step is done again', async () => {
    const services = released()
    const copies = await killsDuring(services.dataDir, () => services.store)
    expect(copies.length).toBeGreaterThan(3)
    for (const dataDir of copies) {
      expect(runsOf(testServices({ dataDir }))).toEqual(runsOf(services))
      expect(leftoversIn(dataDir)).toEqual([])
    }
  })

  test('waits until the older version has closed the store', () => {
    const services = released()
    const older = new Sqlite(databaseFile(services.dataDir))
    older.exec('PRAGMA journal_mode = WAL; SELECT * FROM runs')
    expect(() => services.store).toThrow(/open in another program/)
    older.close()
    expect(runsOf(services)).not.toEqual([])
  })
})
