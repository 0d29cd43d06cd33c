import { describe, expect, test } from 'vitest'
import { findById } from '#shared/errors'
import { staleAfter } from '#shared/tag'
import { builtInPolicies } from '#main/engine/control/built-in'
import { slotOf } from '#main/engine/plants/plant'
import { getPlant, PLANT_IDS, trainingScenario } from '../support/plants'
import { rig } from './rig'

const TROUBLES = { dropout: 'bad', freeze: 'stale' }

/** Whether the controller reads a measurement, or something that is worked out from it. */
function needs(controller, plant, id) {
  const shown = rig({ plant: plant.id }).simulation.shown.with(slotOf(plant, id), NaN)
  plant.dynamics.derive(shown)
  return controller.tags.reads.some((read) => Number.isNaN(shown[slotOf(plant, read)]))
}

/** Each controller, with the faults that take away a reading that it needs. */
const readers = PLANT_IDS.flatMap((id) => {
  const plant = getPlant(id)
  return builtInPolicies(plant).flatMap((policy) => {
    const faults = plant.faults.filter(({ tag, effect }) => effect in TROUBLES && needs(policy, plant, tag))
    return faults.length > 0 ? [[policy.name, id, policy, faults]] : []
  })
})

describe.each(readers)('%s on %s', (_name, id, controller, faults) => {
  const plant = getPlant(id)
  const period = plant.supervisorMinutes.usual

  test.each(faults.map((fault) => [fault.id, fault]))('holds through %s, and says so', (_id, fault) => {
    const run = rig({ ...trainingScenario(id), hours: 1000, guard: false }, { controller, noisy: true })
    const { sensor } = findById(plant.tags, fault.tag, 'tag')
    const periodsToStale = Math.floor(staleAfter(sensor, plant.scanSeconds) / 60 / period) + 1
    const written = () => controller.tags.writes.map(run.shown)
    run.run(2 * period).inject(fault.id)
    run.run((periodsToStale - 1) * period)
    const held = written()

    expect(run.run(2 * period).simulation.status.advice).toMatchObject({
      holding: true,
      reason: expect.stringMatching(
        `^Holding the last set-points: the .* reading is ${TROUBLES[fault.effect]}`,
      ),
    })
    expect(written()).toEqual(held)
    expect(run.events('supervisor').filter(({ text }) => text.startsWith('Holding'))).toHaveLength(1)
    expect(run.clear().run(period).simulation.status.advice.holding).toBe(false)
  })
})
