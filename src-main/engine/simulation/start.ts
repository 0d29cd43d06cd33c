import type { Scenario } from '#shared/scenario'
import { isHandle } from '#shared/tag'
import { Random } from '../numerics/random'
import type { Values } from '../plants/model'
import { nominalValues, slotOf, type Plant } from '../plants/plant'
import type { Disturbances } from './disturbances'

export interface PlantImage {
  /** The plant's own state. */
  state: unknown
  truth: Values
  /** What the control system holds: readings, set-points and commands. */
  shown: Values
}

/** The plant at time zero, before its instruments are first read. */
export function startPlant(
  plant: Plant,
  scenario: Scenario,
  seed: number,
  disturbances: Disturbances,
): PlantImage {
  const truth = nominalValues(plant)
  const random = Random.stream(seed, 'start')
  const given: Record<string, number> = scenario.startFrom === 'stopped' ? { ...plant.stopped } : {}
  if (scenario.startFrom === 'random') {
    for (const { id, startRange } of plant.tags) if (startRange) given[id] = random.uniform(...startRange)
  }
  Object.assign(given, scenario.start)
  for (const [id, value] of Object.entries(given)) truth[slotOf(plant, id)] = value
  // The plant has settled on what came just before time zero, so a change at zero is a step.
  disturbances.write(truth, [], -1)
  const state = plant.dynamics.start(truth, new Set(Object.keys(given)), random)
  return { state, truth, shown: truth.map((value, slot) => (isHandle(plant.tags[slot]) ? value : NaN)) }
}
