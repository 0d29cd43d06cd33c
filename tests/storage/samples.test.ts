import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '#main/engine/numerics/random'
import { storeSeries } from '../support/runs'
import { testServices } from '../support/services'

function noise(length, seed) {
  const random = Random.stream(seed, 'samples')
  return Array.from({ length }, () => (random.uniform() < 0.05 ? NaN : random.normal()))
}

test('every value and gap comes back exactly, wherever the chunks fall', () => {
  const { store } = testServices()
  const lengths = fc.oneof(fc.constantFrom(1, 1023, 1024, 1025, 2048), fc.integer({ min: 1, max: 4000 }))
  fc.assert(
    fc.property(lengths, fc.nat(), (length, seed) => {
      const values = noise(length, seed)
      const stored = store.runs.open(storeSeries(store, values))
      expect([...stored.columns(['x']).values[0]]).toEqual(values)
      expect(stored.momentAt((seed % length) + 0.5).values[0]).toBe(values[seed % length])
    }),
    { seed: 1, numRuns: 30 },
  )
})

test('a constant column comes back at its full length', () => {
  const { store } = testServices()
  const values = Array(1500).fill(7.25)
  expect([...store.runs.open(storeSeries(store, values)).columns(['x']).values[0]]).toEqual(values)
})

test('a thinned trend keeps a one-sample spike and dip, near their times', () => {
  const { store } = testServices()
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 39_000 }), fc.constantFrom(50, 400, 4000), (at, points) => {
      const values = noise(40_000, at)
        .with(at, 99)
        .with(at + 500, -99)
      const [trace] = store.runs.open(storeSeries(store, values)).traces(['x'], 0, 40_000, points)
      expect(trace.values.length).toBeLessThanOrEqual(points + 2)
      expect(Math.abs(trace.seconds[trace.values.indexOf(99)] - at)).toBeLessThan((3 * 40_000) / points)
      expect(trace.values).toContain(-99)
      expect([...trace.seconds]).toEqual([...trace.seconds].sort((a, b) => a - b))
    }),
    { seed: 2, numRuns: 12 },
  )
})

test('a trend shows nothing from after the end of its window', () => {
  const { store } = testServices()
  const ramp = Array.from({ length: 30_000 }, (_, second) => second)
  const stored = store.runs.open(storeSeries(store, ramp))
  for (const points of [100, 4000])
    expect(Math.max(...stored.traces(['x'], 0, 20_010, points)[0].values)).toBeLessThanOrEqual(20_010)
})

test('reading one run never scans the tables of all runs', () => {
  const { db } = testServices().store
  for (const sql of [
    'SELECT samples FROM chunk_columns WHERE run = 1 AND chunk = 2 AND position = 3',
    'SELECT event FROM events WHERE run = 1 AND seconds BETWEEN 0 AND 9 ORDER BY seconds DESC, id DESC',
    'SELECT status FROM statuses WHERE run = 1 AND seconds <= 9 ORDER BY seconds DESC',
    'SELECT state FROM snapshots WHERE run = 1 AND seconds <= 9 ORDER BY seconds DESC, id DESC',
    'SELECT rows FROM loose_rows WHERE run = 1 ORDER BY id',
  ]) {
    expect(
      db
        .prepare(`EXPLAIN QUERY PLAN ${sql}`)
        .all()
        .map(({ detail }) => detail),
    ).toEqual([expect.stringMatching(/^SEARCH/)])
  }
})
