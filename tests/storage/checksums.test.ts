/** Damage that SQLite cannot see, since it lies inside a blob. */
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DamageError } from '#shared/damage'
import { exportRun } from '#main/services/exchange/exchange'
import { backUp, restore } from '#main/services/history/backups'
import { deleteRun, verifyRun } from '#main/services/history/revisit'
import { databaseFile } from '#main/storage/store-files'
import { storeRun, storeSeries } from '../support/runs'
import { scratchDir, testServices } from '../support/services'
import { released } from './support'

/** Changes the first blob that `where` finds, and returns the means to undo that. */
function spoil(db, table, column, where, change) {
  const { id, blob } = db.prepare(`SELECT rowid AS id, ${column} AS blob FROM ${table} WHERE ${where}`).get()
  const write = (value) => db.prepare(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`).run(value, id)
  write(change(Buffer.from(blob)))
  return () => write(blob)
}

function withFalseValue(blob) {
  blob.writeDoubleLE(123456, 0)
  return blob
}

test('eight false bytes among the samples are reported by all that read them, and spoil no other run', async () => {
  const services = testServices()
  const [sound, run] = [await storeRun(services), await storeRun(services)]
  spoil(services.store.db, 'chunk_columns', 'samples', `run = ${run} AND position = 1`, withFalseValue)
  const folder = scratchDir()
  const stored = services.store.runs.open(run)
  const report = `Run ${run} is damaged`

  for (const format of ['csv', 'xlsx', 'setpoint-run'])
    await expect(exportRun(services, run, join(folder, `x.${format}`))).rejects.toThrow(report)
  expect(() => stored.momentAt(60)).toThrow(report)
  expect(() => stored.traces([stored.details.channels[0].id], 0, 7200, 500)).toThrow(DamageError)
  await expect(verifyRun(services, run)).rejects.toThrow(report)
  const file = databaseFile(services.dataDir)
  const found = `${file} is damaged (wrong checksums in run ${run})`
  await expect(backUp(services, join(folder, 'backup.sqlite'))).rejects.toThrow(found)
  expect(readdirSync(folder)).toEqual([])
  expect(await verifyRun(services, sound)).toMatchObject({ identical: true })

  services.closeStore()
  await expect(restore(testServices(), file)).rejects.toThrow(found)
  await deleteRun(services, run)
  expect(await backUp(services, join(folder, 'backup.sqlite'))).toMatchObject({ runs: 1 })
})

test('any changed bit, cut or swap of a column is caught', () => {
  const { store } = testServices()
  const ramp = Array.from({ length: 3000 }, (_, second) => second / 7)
  const stored = store.runs.open(storeSeries(store, ramp))
  const other = store.db
    .prepare('SELECT samples FROM chunk_columns WHERE chunk = 0 AND position = 1')
    .pluck()
    .get()
  const changes = fc.oneof(
    fc.nat(8195 * 8).map((bit) => (blob) => ((blob[bit >> 3] ^= 1 << (bit % 8)), blob)),
    fc.nat(8195).map((length) => (blob) => blob.subarray(0, length)),
    fc.constant(() => other),
  )
  fc.assert(
    fc.property(changes, (change) => {
      const undo = spoil(store.db, 'chunk_columns', 'samples', 'chunk = 1 AND position = 1', change)
      expect(() => stored.columns(['x'])).toThrow(DamageError)
      undo()
    }),
    { seed: 1, numRuns: 60 },
  )
  expect([...stored.columns(['x']).values[0]]).toEqual(ramp)
})

test.each([
  ['chunk_columns', 'samples'],
  ['chunk_columns', 'peaks'],
  ['loose_rows', 'rows'],
  ['snapshots', 'state'],
  ['heads', 'moment'],
  ['heads', 'state'],
])('an upgraded store has checksums on %s.%s', async (table, column) => {
  const services = released()
  const file = join(scratchDir(), 'backup.sqlite')
  await backUp(services, file)
  spoil(services.store.db, table, column, 'true', withFalseValue)
  await expect(backUp(services, file)).rejects.toThrow(/wrong checksums in run \d/)
})
