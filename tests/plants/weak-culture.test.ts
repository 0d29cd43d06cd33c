import { meanBy, range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { bundled, rig } from '../engine/rig'
import { getPlant } from '../support/plants'
import { plantWith } from '../support/sites'

test('the best steady profit falls from 84.6 to 58 $/h when growth and yield are both 30 % down', () => {
  expect(getPlant('bioreactor').objective.bestSteadyProfit).toBeCloseTo(84.625349, 5)
  const weak = plantWith({
    basedOn: 'bioreactor',
    parameters: { 'growth.rate': 0.7 * 0.032, yield: 0.7 * 0.008 },
  })
  expect(weak.objective.bestSteadyProfit).toBeCloseTo(58, 0)
})

test.each([
  [1.2, 0.9, 16],
  [0.6, 1.1, 9],
  [0.8, 0.8, 14],
])(
  'no point of a grid beats the best steady state at %d times the growth, %d times the yield and $%d',
  (growth, gain, price) => {
    const settings = { 'growth.rate': growth * 0.032, yield: gain * 0.008, 'price.cells': price }
    let best = 0
    for (const V of range(50, 90).map((tenths) => tenths / 10))
      for (const S of range(10, 46))
        for (const Fc of range(25).map((i) => i / 20)) {
          const Fh = growth * 0.032 * S * Math.exp(-S / 24) * V
          const Fd = Fh - Fc
          const X = (gain * 0.008 * (1 + S) * (Fc * (100 - S) + Fd * (40 - S))) / Fh
          const costs =
            40 * Fc +
            4 * Fd +
            0.025 * S * S * Fh +
            6 * Fh * Fh +
            (Fh * X) ** 2 / V +
            5 * Math.max(V - 7, 0) ** 2
          if (Fd >= 0 && Fd <= 2.5 && Fh <= (V - 1) / 2) best = Math.max(best, price * Fh * X - costs)
        }
    const found = plantWith({ basedOn: 'bioreactor', parameters: settings })
    expect(found.objective.bestSteadyProfit / best).toBeGreaterThanOrEqual(1)
    expect(found.objective.bestSteadyProfit / best).toBeLessThan(1.1)
  },
)

test('a weak culture is the plant with those two coefficients scaled', () => {
  const start = {
    volume: 7,
    biomass: 7,
    substrate: 20,
    'valve.strong': 50,
    'valve.dilute': 30,
    'valve.harvest': 45,
    'valve.permeate': 0,
  }
  const faulty = rig({ plant: 'bioreactor', start, faults: [{ fault: 'weak-culture', size: -30 }] }).run(600)
  const scaled = rig({
    plant: 'bioreactor',
    start,
    settings: { 'growth.rate': 0.7 * 0.032, yield: 0.7 * 0.008 },
  }).run(600)
  expect(faulty.simulation.earned).toBeCloseTo(scaled.simulation.earned, 6)
})

test.each(['manual', 'fixed', 'intelligent', 'smne'])(
  'it costs money on the harsh plant under %s, so that its repair pays',
  (name) => {
    const plant = 'bioreactor-harsh'
    const profit = (faults) =>
      meanBy(
        range(5),
        (seed) =>
          rig({ plant, faults }, { controller: bundled(name, plant), seed, noisy: true }).run(9000).simulation
            .meanProfit,
      )
    expect(profit([{ fault: 'weak-culture', size: -30 }])).toBeLessThan(0.8 * profit([]))
  },
)
