import { mean, range } from 'es-toolkit'
import * as fc from 'fast-check'
import { EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { describe, expect, test } from 'vitest'
import { scenarioSchema } from '#shared/scenario'
import { manualPolicy } from '#main/engine/control/policies'
import { measureRun } from '#main/engine/episodes/measure'
import { Random } from '#main/engine/numerics/random'
import { nominalValues, slotOf } from '#main/engine/plants/plant'
import { Simulation } from '#main/engine/simulation/simulation'
import { stepTest } from '#main/engine/simulation/step-test'
import { getPlant } from '../support/plants'

const VARIANTS = ['bioreactor', 'bioreactor-harsh']
const plain = getPlant('bioreactor')

const state = ([volume, biomass, substrate]) => ({ volume, biomass, substrate })
const valves = (openings) =>
  Object.fromEntries(
    ['strong', 'dilute', 'harvest', 'permeate'].map((id, i) => [`valve.${id}`, 100 * openings[i]]),
  )
const diluting = (rate, wave = 1) => [7.2, 3, 3].map((full) => (wave * 7 * rate) / full).concat(0)

function spec(plant, fields, seed = 1) {
  const scenario = scenarioSchema.parse({ id: 'test', title: 'Test', plant, hours: 24, ...fields })
  return { scenario, seed, controller: manualPolicy(plant), mode: 'manual' as const }
}
const watch = (plant, fields, seed = 1) => new Simulation(spec(plant, fields, seed), { watched: true })
const truth = (simulation, id) => simulation.truth[slotOf(simulation.plant, id)]
const shown = (simulation, id) => simulation.shown[slotOf(simulation.plant, id)]
const alarmsOf = (simulation) => simulation.journal.take().filter(({ kind }) => kind === 'alarm')
const meanScore = (plant, fields, count) =>
  mean(
    range(count).map(
      (seed) =>
        measureRun(spec(plant, { hours: 75, startFrom: 'random', ...fields }, seed)).performance
          .episodeScore ?? NaN,
    ),
  )

/** One open-loop sample of the plain plant. */
function sample(from, openings) {
  const values = nominalValues(plain)
  for (const [id, value] of Object.entries<number>({ ...state(from), ...valves(openings) }))
    values[slotOf(plain, id)] = value
  plain.dynamics.step(plain.dynamics.start(values, new Set(), Random.stream(0, '')), values)
  return ['volume', 'biomass', 'substrate'].map((id) => values[slotOf(plain, id)])
}

function trajectory(from, samples, openingsAt) {
  const path = [from]
  for (let k = 0; k < samples; k++) path.push(sample(path[k], openingsAt(k)))
  return path
}

describe('reference values', () => {
  const BEST = { at: [7.17791, 10.480589, 24.854799], openings: [1, 0.330692, 0.656121, 0] }

  test.each([
    [1, 5.9741, 5.058309, 20.763502, 52.33244],
    [8, 5.846139, 5.473222, 25.96545, 45.03135],
    [40, 5.716791, 6.029183, 42.990019, -16.98907],
  ])('an open-loop step matches at sample %i', (k, volume, biomass, substrate, profit) => {
    const end = stepTest(
      getPlant('bioreactor'),
      { ...state([6, 5, 20]), ...valves([0.5, 0.4, 0.6, 0.2]) },
      k / 4,
    )
    // The reference took sixteen Runge–Kutta steps a sample, where the plant takes one or two.
    expect(end.volume).toBeCloseTo(volume, 4)
    expect(end.biomass).toBeCloseTo(biomass, 4)
    expect(end.substrate).toBeCloseTo(substrate, 4)
    expect(end.profit).toBeCloseTo(profit, 3)
  })

  test('the best steady state holds still and earns 84.625 $/h', () => {
    const end = stepTest(getPlant('bioreactor'), {}, 1)
    ;[end.volume, end.biomass, end.substrate].forEach((value, i) => expect(value).toBeCloseTo(BEST.at[i], 4))
    expect(end.profit).toBeCloseTo(84.625349, 3)
  })

  test('the best steady state has one unstable mode', () => {
    const nudged = (i, by) => sample(BEST.at.with(i, BEST.at[i] + by), BEST.openings)
    const jacobian = range(3).map((i) =>
      nudged(i, 1e-4).map((value, j) => (value - nudged(i, -1e-4)[j]) / 2e-4),
    )
    const rates = new EigenvalueDecomposition(new Matrix(jacobian)).realEigenvalues.map(
      (z) => 4 * Math.log(z),
    )
    rates.sort((a, b) => b - a)
    ;[0.310173, -0.018663, -0.328061].forEach((rate, i) => expect(rates[i]).toBeCloseTo(rate, 4))
  })

  test('as dilution rises the culture settles, then cycles every 20.09 h, then washes out', () => {
    const biomassAt = (rate) =>
      trajectory([7, 3.3, 10], 6000, () => diluting(rate))
        .slice(-1600)
        .map(([, x]) => x)
    const spread = (values) => Math.max(...values) - Math.min(...values)
    // So near the Hopf point at 0.165, the last of the transient is still dying away.
    expect(spread(biomassAt(0.16))).toBeLessThan(0.01)
    expect(spread(biomassAt(0.17))).toBeGreaterThan(0.1)
    const cycle = biomassAt(0.2)
    const peaks = range(1, cycle.length - 1).filter(
      (k) => cycle[k] > cycle[k - 1] && cycle[k] >= cycle[k + 1],
    )
    expect((peaks[peaks.length - 1] - peaks[0]) / (peaks.length - 1) / 4).toBeCloseTo(20.09, 1)
    expect(Math.max(...biomassAt(0.26))).toBeLessThan(1e-6)
  })

  test('a periodic feed makes it chaotic, with a Lyapunov exponent near 0.029/h', () => {
    const [samples, gap] = [20_000, 1e-7]
    let [a, b, stretch] = [[7, 3.3, 10], [7, 3.3, 10 + gap], 0]
    for (let k = 0; k < samples; k++) {
      const openings = diluting(0.22, 1 + 0.3 * Math.sin((2 * Math.PI * k) / 52))
      ;[a, b] = [sample(a, openings), sample(b, openings)]
      const growth = Math.hypot(...a.map((value, i) => b[i] - value)) / gap
      b = a.map((value, i) => value + (b[i] - value) / growth)
      stretch += Math.log(growth)
    }
    expect(stretch / (samples / 4)).toBeCloseTo(0.029, 2)
  })

  test('the best fixed valves score 0.39, the loops 0.999, and the harsh loops over 0.7', () => {
    expect(meanScore('bioreactor', { start: valves([0, 1, 0.538, 0.692]) }, 40)).toBeCloseTo(0.39, 1)
    expect(meanScore('bioreactor', {}, 40)).toBeGreaterThan(0.998)
    expect(meanScore('bioreactor-harsh', {}, 40)).toBeGreaterThan(0.7)
  })
})

describe('balances', () => {
  const opening = fc.double({ min: 0, max: 1, noNaN: true })

  test('with the outlets shut, the vessel holds what was fed, as substrate or as cells', () => {
    fc.assert(
      fc.property(opening, opening, (strong, dilute) => {
        const [volume, biomass, substrate] = sample([5, 4, 30], [strong, dilute, 0, 0])
        expect(volume).toBeCloseTo(5 + (1.2 * strong + 2.5 * dilute) / 4, 9)
        const eaten = 5 * 30 + (120 * strong + 100 * dilute) / 4 - volume * substrate
        // The yield is taken at the mean substrate, so this is close but not exact.
        expect((volume * biomass - 20) / eaten / (0.008 * (1 + (30 + substrate) / 2))).toBeCloseTo(1, 2)
      }),
      { seed: 1 },
    )
  })

  test('the membrane passes liquid and keeps every cell', () => {
    const [volume, biomass] = sample([7, 8, 0], [0, 0, 0, 1])
    expect(volume).toBeLessThan(6.8)
    expect(volume * biomass).toBeCloseTo(56, 4)
  })

  test.each(VARIANTS)('on %s the books kept from measurements are near the truth', (plant) => {
    const simulation = watch(plant, { hours: 200, startFrom: 'random' }).advance()
    expect(simulation.shownEarned / simulation.earned).toBeCloseTo(1, 1)
  })
})

test('the harsh analyser reports eight samples late, and the growth rate swings by 15 %', () => {
  const simulation = new Simulation(spec('bioreactor-harsh', { hours: 50, startFrom: 'random' }), {
    noisy: false,
  })
  const rows = range(200).map(() => {
    simulation.advance(1)
    return [truth(simulation, 'biomass'), shown(simulation, 'biomass'), truth(simulation, 'culture.activity')]
  })
  expect(rows.slice(8).map((row) => row[1])).toEqual(rows.slice(0, -8).map((row) => row[0]))
  expect(Math.max(...rows.map((row) => row[2]))).toBeCloseTo(115, 1)
  expect(Math.min(...rows.map((row) => row[2]))).toBeCloseTo(85, 1)
})

describe.each(VARIANTS)('operating %s', (id) => {
  const plant = getPlant(id)
  const follow = (simulation, procedure, waits) => {
    plant.procedures[procedure].steps.forEach(({ actions }, i) => {
      for (const action of actions) simulation.act(action)
      simulation.advance(4 * (waits[i] ?? 0))
    })
  }

  test('a day undisturbed raises no alarm', () => {
    for (const seed of range(200)) expect(alarmsOf(watch(id, {}, seed).advance()), `seed ${seed}`).toEqual([])
  })

  test('no fault at either extreme floods the alarm list or leaves the physical range', () => {
    for (const { id: fault, size } of plant.faults) {
      for (const extreme of size?.range ?? [undefined]) {
        const simulation = watch(id, { hours: 48, faults: [{ fault, size: extreme, atMinutes: 60 }] })
        while (!simulation.finished) {
          expect(alarmsOf(simulation.advance(1)).length, fault).toBeLessThanOrEqual(5)
          const outside = plant.tags.filter(({ range: [low, high] }, slot) => {
            return !(simulation.truth[slot] >= low && simulation.truth[slot] <= high)
          })
          if (outside.length > 0) expect.fail(`${fault} drives ${outside[0].id} out of range`)
        }
      }
    }
  })

  test.each([
    ['weak-culture', 'growth', 2],
    ['membrane-fouling', 'flow.permeate', 2],
    ['valve.harvest:shut', 'flow.harvest', 2],
    ['feed-strength-change', 'substrate', 16],
  ])('%s lowers the %s reading', (fault, tag, samples) => {
    const [faulty, sound] = [[{ fault }], []].map((faults) => {
      return shown(watch(id, { faults, start: { 'valve.permeate': 35 } }).advance(samples), tag)
    })
    expect(faulty).toBeLessThan(0.85 * sound)
  })

  test('the start-up procedure reaches production, and the shutdown leaves a quiet inoculum', () => {
    for (const seed of range(10)) {
      const simulation = watch(id, { hours: 100, startFrom: 'stopped' }, seed).advance(8)
      expect(alarmsOf(simulation)).toEqual([])
      follow(simulation, 0, [0, 2])
      const before = simulation.advance(4 * 24).earned
      expect((simulation.advance(4 * 24).earned - before) / 24).toBeGreaterThan(45)
      follow(simulation, 1, [1, 4, 4])
      expect(truth(simulation, 'volume')).toBeLessThan(2.1)
      expect(simulation.status.alarms.filter(({ active }) => active)).toEqual([])
    }
  })
})
