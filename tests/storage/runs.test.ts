import { expect, test } from 'vitest'
import { Recording } from '#main/services/history/recording'
import { Store } from '#main/storage/store'
import { rowsOf, storeRun, storeSeries } from '../support/runs'
import { testServices } from '../support/services'

const numbers = (runs) => runs.map(({ run }) => run)

test('search needs every word, in any letter case, and takes SQL wildcards as text', () => {
  const { store } = testServices()
  const [night, day, odd] = ['Öl night shift', 'Day shift', `100% "pure" '; DROP TABLE runs; --`].map(
    (title) => storeSeries(store, [1], title),
  )
  store.runs.update(day, { note: 'Sanding in cell 3' })
  expect(numbers(store.runs.list({ search: 'SHIFT öl' }))).toEqual([night])
  expect(numbers(store.runs.list({ search: 'sanding' }))).toEqual([day])
  expect(numbers(store.runs.list({ search: '%' }))).toEqual([odd])
  expect(numbers(store.runs.list({ search: "'; DROP" }))).toEqual([odd])
})

test('runs filter and sort, with missing figures last', async () => {
  const services = testServices()
  const { runs } = services.store
  const imported = storeSeries(services.store, [1, 2])
  const [lean, rich] = [
    await storeRun(services, { start: { 'feed.grade': 0.5 } }),
    await storeRun(services, { start: { 'feed.grade': 1.5 } }),
  ]
  expect(numbers(runs.list({ order: 'meanProfit' }))).toEqual([rich, lean, imported])
  expect(numbers(runs.list({ order: 'meanProfit', descending: false }))).toEqual([lean, rich, imported])
  expect(numbers(runs.list({ kind: 'imported' }))).toEqual([imported])
})

test('deleting a run leaves its branch whole, and nothing of itself', async () => {
  const services = testServices()
  const { store } = services
  const parent = await storeRun(services, { hours: 20 })
  const expected = rowsOf(store, parent)
  const { recording } = Recording.branch(store, parent, { seconds: 10 * 3600 }, null)
  recording.shift.advance()
  recording.close('finished')
  store.runs.delete(parent)

  expect(rowsOf(store, recording.run)).toEqual(expected)
  expect(store.runs.summary(recording.run)).toMatchObject({ parent: null, branchSeconds: 36_000, hours: 20 })
  for (const table of [
    'chunks',
    'chunk_columns',
    'events',
    'statuses',
    'snapshots',
    'heads',
    'run_details',
  ]) {
    expect(store.db.prepare(`SELECT count(*) FROM ${table} WHERE run = ?`).pluck().get(parent)).toBe(0)
  }
})

test('a run is running while its writer lives, and interrupted once it is gone', async () => {
  const services = testServices()
  const { spec } = services.store.runs.open(await storeRun(services)).details
  const writer = new Store(services.dataDir)
  const { run } = Recording.start(writer, spec)
  expect(services.store.runs.summary(run).status).toBe('running')
  expect(() => services.store.runs.delete(run)).toThrow(/still running/)
  expect(() => services.store.runs.resume(run)).toThrow(/is running/)
  writer[Symbol.dispose]()
  expect(services.store.runs.summary(run).status).toBe('interrupted')
})
