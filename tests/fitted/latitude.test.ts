import { expect, test } from 'vitest'
import { builtInPolicies } from '#main/engine/control/built-in'
import { latitudeOf } from '#main/engine/control/latitude'
import { blankPolicy } from '#main/engine/control/policies'
import { Episode } from '#main/engine/episodes/episode'
import { Random } from '#main/engine/numerics/random'
import { slotOf } from '#main/engine/plants/plant'
import { bundledScenarioOn } from '#main/engine/plants/scenario-on'
import { MILL, plantWith, rigOn } from '../support/sites'
import { fittedMill, TRUSTED } from './support'

const plant = fittedMill()
const SETPOINTS = Object.keys(TRUSTED)
const builtIn = (name, on = plant) => builtInPolicies(on).find((policy) => policy.name === name)
const wanting = (values, on = plant) => ({
  ...blankPolicy(on, 'mpc'),
  tags: { reads: [], writes: SETPOINTS },
  law: { kind: 'fixed', values },
})

test.each([true, false])('whatever a learner asks for stays within the record (guard: %s)', (guard) => {
  const scenario = { ...bundledScenarioOn(plant), guard }
  const episode = new Episode({ scenario, controller: wanting([]), mode: 'learned' })
  const random = Random.stream(1, 'wishes')
  const { latest } = episode.reset(1)
  const tags = SETPOINTS.map((id) => plant.tags[slotOf(plant, id)])
  while (!episode.step(tags.map(({ range }) => random.uniform(...range))).done)
    for (const [id, [low, high]] of Object.entries(TRUSTED)) {
      expect(latest[slotOf(plant, id)]).toBeGreaterThanOrEqual(low)
      expect(latest[slotOf(plant, id)]).toBeLessThanOrEqual(high)
    }
})

test.each(['mpc', 'true-ore'])('%s stops at the end of the record, and says so', (name) => {
  const unfitted = plantWith({}, MILL)
  const free = rigOn(unfitted, {}, { controller: builtIn(name, unfitted) }).run(180)
  expect(free.shown('air')).toBeGreaterThan(1.15)
  expect(free.shown('frother')).not.toBe(14)

  const kept = rigOn(plant, {}, { controller: builtIn(name) }).run(180)
  expect([kept.shown('air'), kept.shown('frother')]).toEqual([1.1, 14])
  expect(kept.simulation.status.advice.reason).toMatch(/record takes air.* no further/)
})

test('the operator keeps the whole range, and a controller brings back only what it knows', () => {
  const mill = rigOn(plant, {}, { controller: wanting([22, 1, 21, 14]), mode: 'manual' })
  mill.set('collector', 50).set('frother', 20).run(45)
  expect([mill.shown('collector'), mill.shown('frother')]).toEqual([50, 20])
  mill.act({ type: 'mode', mode: 'learned' }).run(16)
  // One step of the guard's, though that is still outside the record.
  expect(mill.shown('collector')).toBeCloseTo(35)
  mill.run(90)
  expect([mill.shown('collector'), mill.shown('frother')]).toEqual([21, 20])
})

test('a policy takes its latitude to a plant that has no fit', () => {
  const mill = rigOn(plantWith({}, MILL), {}, { controller: wanting([22, 1.5, 21, 20]) }).run(120)
  expect([mill.shown('air'), mill.shown('frother')]).toEqual([1.1, 14])
})

test('the latitude follows a change of unit, and a range that is narrowed later', () => {
  const edited = fittedMill({ tags: { collector: { unit: 'kg/t', nominal: 0.021, range: [0.005, 0.03] } } })
  expect(latitudeOf(edited, edited.tags[slotOf(edited, 'collector')])).toEqual([0.013, 0.03])
})
