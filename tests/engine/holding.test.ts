import { describe, expect, test } from 'vitest'
import { findById } from '#shared/errors'
import { staleAfter } from '#shared/tag'
import { slotOf } from '#main/engine/plants/plant'
import { bundledScenario, getPlant, PLANT_IDS } from '../support/plants'
import { builtInPolicies } from '#main/engine/control/built-in'
import { rig } from './rig'

const TROUBLES = { dropout: 'bad', freeze: 'stale' }

const readers = PLANT_IDS.flatMap((id) => builtInPolicies(getPlant(id)))
  .filter(({ tags }) => tags.reads.length > 0)
  .map((policy) => [policy.name, policy.plant, policy])

/** Whether the controller reads a measurement, or something that is worked out from it. */
function needs(controller, plant, id) {
  const shown = rig({ plant: plant.id }).simulation.shown.with(slotOf(plant, id), NaN)
  plant.dynamics.derive(shown)
  return controller.tags.reads.some((read) => Number.isNaN(shown[slotOf(plant, read)]))
}

describe.each(readers)('%s on %s', (_name, id, controller) => {
  const plant = getPlant(id)
  const period = plant.supervisorMinutes.usual
  const faults = plant.faults.filter(({ tag, effect }) => effect in TROUBLES && needs(controller, plant, tag))

  test.each(faults.map((fault) => [fault.id, fault]))('holds through %s, and says so', (_id, fault) => {
    const run = rig({ ...bundledScenario(plant.trainingScenario), hours: 1000 }, { controller, noisy: true })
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
