import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { panned, partWithin, timeAlong, zoomed } from '../../src-renderer/charts/stretch'
import { timeAxis } from '../../src-renderer/charts/time-axis'
import { timeContext } from '../../src-renderer/charts/time-context'

const DAY = 86_400

describe('a time context', () => {
  const ofRun = (seconds) =>
    timeContext(
      () => [0, seconds],
      () => 60,
    )

  test('stays within the run and no shorter than its shortest span, whatever is done', () => {
    const step = fc.oneof(
      fc.double({ min: -3, max: 3, noNaN: true }).map((share) => (shown) => panned(shown, share)),
      fc.integer({ min: -20, max: 20 }).map((power) => (shown) => zoomed(shown, 2 ** power, 0.1)),
    )
    const property = fc.property(fc.array(step), (steps) => {
      const time = ofRun(DAY)
      for (const next of steps) {
        const shown = time.held.value ?? [0, DAY]
        time.move(shown, next(shown))
        const [from, to] = time.held.value ?? shown
        expect(from >= 0 && to <= DAY + 1e-6 && to - from > 59.999).toBe(true)
      }
    })
    fc.assert(property, { seed: 1 })
  })

  test('stops a pan at the edge with its span whole', () => {
    const time = ofRun(1000)
    time.move([100, 400], panned([100, 400], -1))
    expect(time.held.value).toEqual([0, 300])
  })

  test('goes on following when a move has nowhere to go', () => {
    const time = ofRun(1000)
    time.move([700, 1000], panned([700, 1000], 0.5))
    expect(time.held.value).toBeNull()
  })
})

test('a zoom keeps the time under the pointer in its place', () => {
  expect(zoomed([100, 500], 0.5, 0.25)).toEqual([150, 350])
  expect(timeAlong([150, 350], 0.25)).toBe(timeAlong([100, 500], 0.25))
})

test('the part of a line in view keeps its gaps, and a point beyond each edge', () => {
  const line = { x: [0, 1, 2, 3, 4, 5], y: [9, 1, NaN, 3, 4, 9] }
  expect(partWithin(line, [1.5, 3.5])).toEqual({ x: [1, 2, 3, 4], y: [1, NaN, 3, 4] })
  expect(partWithin({ x: [], y: [] }, [0, 1])).toEqual({ x: [], y: [] })
})

describe('a time axis', () => {
  const record = { file: '', start: '2011-10-29T22:47:00' }
  const labelsOf = ({ ticks, formatTick }) => ticks.map(formatTick).join(', ')

  test.each([
    [11.9 * 365 * DAY, record, '2012, 2014, 2016, 2018, 2020, 2022'],
    [300 * DAY, record, '2011-11, 2012-01, 2012-03, 2012-05, 2012-07'],
    [4 * DAY, record, '2011-10-30, 2011-10-31, 2011-11-01, 2011-11-02'],
    [4 * 3600, record, '23:00, 2011-10-30, 01:00, 02:00'],
    [100, record, '22:47:00, 22:47:30, 22:48:00, 22:48:30'],
    [12 * 3600, null, '00:00, 02:00, 04:00, 06:00, 08:00, 10:00, 12:00'],
    [25 * DAY, null, '0 d, 5 d, 10 d, 15 d, 20 d, 25 d'],
    [3.5 * 365 * DAY, null, '0 y, 1 y, 2 y, 3 y'],
  ])('over %d s reads in round steps', (seconds, source, labels) => {
    expect(labelsOf(timeAxis([0, seconds], source))).toBe(labels)
  })

  test('keeps to midnight after the clocks go back', () => {
    const clockChanges = [{ seconds: 4 * 3600 + 780, clock: '2011-10-30T02:00:00' }]
    const { ticks } = timeAxis([0, 3.5 * DAY], { ...record, clockChanges })
    expect([ticks[1] - ticks[0], ticks[2] - ticks[1]]).toEqual([DAY + 3600, DAY])
  })
})
