import { mean, range } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { nominalValues, slotOf } from '#main/engine/plants/plant'
import { Disturbances } from '#main/engine/simulation/disturbances'
import { bundledScenario, getPlant } from '../support/plants'
import { BANK, rig } from './rig'

const SIGMAS = { 'feed.rate': 0.07, 'feed.grade': 0.2, 'feed.oxidised': 0.6, 'feed.p80': 0.08 }
const SEEDS = 1000
/** Four standard errors of a mean or a correlation over that many seeds. */
const TOLERANCE = 4 / Math.sqrt(SEEDS)

const plant = getPlant(BANK)
const scenario = bundledScenario('variable-ore')

/** Each seed's true values at the start and one time constant later. */
const samples = range(SEEDS).map((seed) => {
  const ore = new Disturbances(plant, scenario, seed)
  const [start, end] = [nominalValues(plant), nominalValues(plant)]
  ore.write(start, [], 0)
  for (let seconds = 30; seconds <= 8 * 3600; seconds += 30) ore.wander(seconds)
  ore.write(end, [], 8 * 3600)
  return { start, end }
})

function deviates(id, moment) {
  const slot = slotOf(plant, id)
  return samples.map((sample) => Math.log(sample[moment][slot] / plant.tags[slot].nominal) / SIGMAS[id])
}

const meanProduct = (a, b) => mean(a.map((value, i) => value * b[i]))

describe.each(Object.keys(SIGMAS))('%s', (id) => {
  test.each(['start', 'end'])('is log-normal about nominal, with its sigma, at the %s', (moment) => {
    const z = deviates(id, moment)
    expect(Math.abs(mean(z))).toBeLessThan(TOLERANCE)
    expect(Math.abs(Math.sqrt(meanProduct(z, z)) - 1)).toBeLessThan(TOLERANCE / Math.SQRT2)
  })

  test('keeps a correlation of 1/e over 8 hours', () => {
    expect(Math.abs(meanProduct(deviates(id, 'start'), deviates(id, 'end')) - 1 / Math.E)).toBeLessThan(
      TOLERANCE,
    )
  })

  test('is independent of the rest of the ore', () => {
    for (const other of Object.keys(SIGMAS).filter((each) => each !== id))
      expect(Math.abs(meanProduct(deviates(id, 'end'), deviates(other, 'end')))).toBeLessThan(TOLERANCE)
  })
})

test('the ore changes once a minute', () => {
  const grades = rig(scenario).sample(20, 0.5, ({ truth }) => truth('feed.grade'))
  expect(new Set(grades).size).toBe(11)
})

test('a wild wander is kept in range', () => {
  const bank = rig({ wander: [{ tag: 'feed.grade', sigma: 2, hours: 0 }] })
  const grades = bank.sample(200, 1, ({ truth }) => truth('feed.grade'))
  expect([Math.min(...grades), Math.max(...grades)]).toEqual([0.1, 3])
})

test.each([
  ['feed.grade', 0.015],
  ['concentrate.grade', 0.015],
  ['tail.grade', 0.03],
])('the analyser reports %s every 5 minutes, with relative noise of %d', (id, noise) => {
  const bank = rig({}, { noisy: true })
  expect(new Set(bank.sample(29, 1, ({ shown }) => shown(id))).size).toBe(6)
  const errors = bank.sample(400, 5, ({ shown, truth }) => shown(id) / truth(id) - 1)
  expect(Math.abs(Math.sqrt(meanProduct(errors, errors)) / noise - 1)).toBeLessThan(0.15)
})
