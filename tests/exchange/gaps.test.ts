import { join } from 'node:path'
import { range } from 'es-toolkit'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findGaps } from '#shared/gaps'
import { Random } from '#main/engine/numerics/random'
import { exportRun } from '#main/services/exchange/exchange'
import { prepareRework } from '#main/services/exchange/rework'
import { scratchDir, testServices } from '../support/services'
import { importLines, importPath } from './support'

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

describe('a record of every five minutes, with four days taken out', () => {
  const [from, to] = [10 * DAY, 14 * DAY]
  const told = 'no rows for 96 h, from 2024-03-11 00:00:00 to 2024-03-15 00:00:00'

  async function imported() {
    const services = testServices()
    const rows = range(0, 24 * DAY, 300)
      .filter((time) => time <= from || time >= to)
      .map(
        (time) =>
          `${new Date(Date.UTC(2024, 2, 1) + 1000 * time).toISOString().slice(0, 19)},${time < to ? 700 : 800}`,
      )
    const result = await importLines(['Time,Feed rate', ...rows], { plant: 'flotation-bank' }, services)
    return { services, ...result, stored: services.store.runs.open(result.run) }
  }

  test('is told of, in a run file too', async () => {
    const { services, run, warnings } = await imported()
    const file = join(scratchDir(), 'record.setpoint-run')
    await exportRun(services, run, file)
    expect(warnings).toEqual([expect.stringContaining(told)])
    expect((await importPath(testServices(), file)).warnings).toEqual(warnings)
  })

  test('has no values there in replay', async () => {
    const { stored } = await imported()
    expect([from, from + 1, to - 1, to].map((time) => stored.momentAt(time).values[0])).toEqual([
      700,
      NaN,
      NaN,
      800,
    ])
  })

  test.each([100, 4000, 10_000])('has no line across it in a trend of %i points', async (points) => {
    const { stored } = await imported()
    const [{ seconds, values }] = stored.traces(['feed.rate'], 0, 24 * DAY, points)
    expect(values[seconds.findIndex((time) => time >= to) - 1]).toBeNaN()
    expect(values.filter(Number.isNaN)).toHaveLength(1)
    expect(stored.traces(['feed.rate'], from - DAY, from + DAY, points)[0].values.at(-1)).toBeNaN()
  })

  test('cannot be re-worked within it, and a re-work that reaches into it says so', async () => {
    const { services, run } = await imported()
    await expect(prepareRework(services, { run, fromHours: 250, hours: 48 })).rejects.toThrow(told)
    const { assumptions, scenario } = await prepareRework(services, { run, fromHours: 330, hours: 12 })
    expect(assumptions[0]).toMatch('no rows for 6 h, from 2024-03-14 18:00:00')
    expect(scenario.recorded[0].values).toEqual([800])
  })
})
