import { range } from 'es-toolkit'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '#main/engine/numerics/random'
import { findGaps } from '#shared/gaps'

const HOUR = 3600
const DAY = 24 * HOUR

function gapsAfter(steps) {
  let time = 0
  return findGaps(Float64Array.from([0, ...steps], (step) => (time += step)))
}

const repeated = (step, count) => range(count).map(() => step)

describe('which stretches are gaps', () => {
  test('rows taken out of a steady record leave just that gap, at any period and place', () => {
    const holes = fc.tuple(
      fc.constantFrom(1, 20, 300, HOUR, DAY),
      fc.nat(40),
      fc.integer({ min: 11, max: 5000 }),
    )
    const property = fc.property(holes, ([period, before, length]) => {
      const steps = [...repeated(period, before), period * length, ...repeated(period, 40 - before)]
      expect(gapsAfter(steps)).toEqual([{ from: period * before, to: period * (before + length) }])
    })
    fc.assert(property, { seed: 1 })
  })

  test('a lone row does not hide the gaps on either side of it', () => {
    expect(gapsAfter([...repeated(300, 20), DAY, DAY, ...repeated(300, 20)])).toHaveLength(2)
  })

  test("a logger's short stall and a change of period are not gaps", () => {
    expect(gapsAfter([...repeated(1, 50), 4, ...repeated(1, 500), ...repeated(HOUR, 20)])).toEqual([])
  })

  test('lab samples, taken by day or on weekdays, have none', () => {
    const day = [0.2, 0.4, 1, 0.5, 2, 1.5, 3, 15.4].map((hours) => hours * HOUR)
    expect(gapsAfter(range(30).flatMap(() => day))).toEqual([])
    expect(gapsAfter(range(50).flatMap(() => [DAY, DAY, DAY, DAY, 3 * DAY]))).toEqual([])
  })

  test.each(range(1, 11))('rows logged on change have none until days are cut out (seed %i)', (seed) => {
    const random = Random.stream(seed, 'changes')
    const steps = range(3000).map(() => Math.ceil(30 * Math.exp(1.5 * random.normal())))
    expect(gapsAfter(steps)).toEqual([])
    expect(gapsAfter([10 * DAY, ...steps])).toEqual([{ from: 0, to: 10 * DAY }])
  })
})
