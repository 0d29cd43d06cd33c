import { mean, range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { plantOf } from '#main/engine/plants/registry'
import { bundledScenarioOn } from '#main/engine/plants/scenario-on'
import { compareRework, matchAssays, prepareRework } from '#main/services/exchange/rework'
import { saveSite } from '#main/services/plants'
import { getPlant } from '../support/plants'
import { testServices } from '../support/services'
import { jsonFile, MILL, plantWith, rigOn } from '../support/sites'
import { fittedMill, importRecord, recordOf } from './support'

const fitted = fittedMill()
const NIGHT = { fromHours: 12, hours: 10 }

/** Tarnished ore, which no instrument measures, comes in hours 14 to 20. The operator answers with collector an hour later. */
function badNight(answer) {
  const hours = [0, 14, 20].map((hour) => 3600 * hour)
  const wander = bundledScenarioOn(fitted).wander.filter(({ tag }) =>
    ['feed.rate', 'feed.grade'].includes(tag),
  )
  const mill = rigOn(
    fitted,
    { wander, recorded: [{ tag: 'feed.oxidised', seconds: hours, values: [5, 25, 5] }] },
    { noisy: true },
  )
  const earned = []
  const rows = recordOf(mill, 30, (hour) => {
    if (Number.isInteger(hour)) earned.push(mill.simulation.earned)
    if (hour === 15 || hour === 21) mill.set('collector', hour === 15 ? answer : 21)
  })
  return { rows, profit: (earned[22] - earned[12]) / NIGHT.hours }
}
const [night, unanswered] = [badNight(32), badNight(21)]

const errorOf = (value, truth) => Math.abs(value / truth - 1)

async function imported(rows = night.rows) {
  const services = testServices()
  saveSite(services, plantWith({}, MILL))
  saveSite(services, fitted)
  return { services, run: await importRecord(services, rows) }
}

async function profits(services, stretch) {
  const rework = await prepareRework(services, stretch)
  const { controllers } = await compareRework(services, rework, ['fixed', 'mpc'], [1])
  const [recorded, fixed, mpc] = controllers.map(({ meanProfit }) => meanProfit)
  return { recorded, fixed, mpc }
}

test('a bad night is still a bad night, and the answer to it still pays', async () => {
  const { services, run } = await imported()
  const rework = await prepareRework(services, { run, ...NIGHT })
  expect(rework).toMatchObject({ plant: fitted.id, fitted: true })
  expect(rework.caution).toMatch(/fitted to "June"/)
  const { seconds, values } = rework.scenario.recorded.find(({ tag }) => tag === 'feed.oxidised')
  const between = (from, to) =>
    mean(values.filter((_, i) => seconds[i] >= 3600 * from && seconds[i] < 3600 * to))
  expect(errorOf(between(3, 7), 25)).toBeLessThan(0.12)
  expect(between(0, 1)).toBeLessThan(10)

  const known = await profits(services, { run, ...NIGHT })
  const blind = await profits(services, {
    run,
    ...NIGHT,
    plant: jsonFile({ ...fitted.site, id: 'blind', fit: undefined }),
  })
  expect(Math.abs(known.fixed - unanswered.profit)).toBeLessThan(0.2 * (blind.fixed - unanswered.profit))
  expect(errorOf(known.recorded - known.fixed, night.profit - unanswered.profit)).toBeLessThan(0.25)
  // Without the hidden ore, the right answer looks like a mistake.
  expect(blind.recorded).toBeLessThan(blind.fixed)
})

test('a night gives the same answer, whether it is imported alone or cut from a longer record', async () => {
  const whole = await imported()
  const alone = await imported(night.rows.slice(12 * 12, 22 * 12 + 1))
  const cut = await profits(whole.services, { run: whole.run, ...NIGHT })
  const own = await profits(alone.services, { run: alone.run, fromHours: 0 })
  expect(errorOf(own.mpc - own.fixed, cut.mpc - cut.fixed)).toBeLessThan(0.1)
  expect(own.recorded / cut.recorded).toBeCloseTo(1, 2)
})

test('the simulated assays follow the recorded ones through the upset, and break where those do', async () => {
  const holed = night.rows.map((row, i) =>
    range(216, 228).includes(i) ? { ...row, 'tail.grade': NaN } : row,
  )
  const { services, run } = await imported(holed)
  const stretch = { run, ...NIGHT }
  const assays = await matchAssays(services, stretch, await prepareRework(services, stretch))
  expect(assays.map(({ tag }) => tag)).toEqual(['concentrate.grade', 'tail.grade', 'concentrate.flow'])
  const tail = assays[1]
  const good = tail.recorded.filter(Number.isFinite)
  expect(tail.recorded.length - good.length).toBe(4)
  expect(tail.miss).toBeLessThan(0.15 * (Math.max(...good) - Math.min(...good)))
  expect(tail.meanSimulated / tail.meanRecorded).toBeCloseTo(1, 1)
})

test("the import's own plant can still be chosen, and one of another model cannot", async () => {
  const { services, run } = await imported()
  const stretch = { run, ...NIGHT, plant: MILL.id }
  const rework = await prepareRework(services, stretch)
  expect(rework).toMatchObject({ plant: MILL.id, fitted: false, estimated: [] })
  expect(await matchAssays(services, stretch, rework)).toEqual([])
  await expect(prepareRework(services, { ...stretch, plant: getPlant('bioreactor').id })).rejects.toThrow(
    /mapped to the model "flotation"/,
  )
})

test('a fitted plant in other units takes the record in those', async () => {
  const { services, run } = await imported()
  saveSite(services, fittedMill({ tags: { collector: { unit: 'kg/t', nominal: 0.021 } } }))
  const { scenario, baseline } = await prepareRework(services, { run, ...NIGHT })
  expect(plantOf(scenario).id).toBe(fitted.id)
  expect(baseline.script[0].action.value).toBeCloseTo(0.032, 6)
})
