import { difference, zipObject } from 'es-toolkit'
import { steadyOptimiser } from '../../../engine/control/best-steady-state'
import type { Case } from '../../../engine/control/intelligent/knowledge'
import { nominalValues, slotOf } from '../../../engine/plants/plant'
import { getPlant } from '../../../engine/plants/registry'
import { stepTest } from '../../../engine/simulation/step-test'
import { rounded } from './guesses'

const SETTLING_HOURS = 4

export interface OpenCases {
  plant: string
  cases: Pick<Case, 'when' | 'reason'>[]
  /** The tags that the rules watch. */
  watched: string[]
}

/** Finds the best steady set-points for each case's feed, and runs the plant on them to see what it reads. */
export default function completeCases({ plant: id, cases, watched }: OpenCases): Case[] {
  const plant = getPlant(id)
  const setpoints = plant.tags.filter(({ role }) => role === 'setpoint').map(({ id }) => id)
  const optimise = steadyOptimiser(
    plant,
    setpoints.map((tag) => slotOf(plant, tag)),
    1 / 8192,
  )
  return cases.map(({ when, reason }) => {
    const values = nominalValues(plant)
    for (const [tag, value] of Object.entries(when)) values[slotOf(plant, tag)] = value
    const best = new Float64Array(setpoints.length)
    optimise(values, best)
    const set = zipObject(setpoints, Array.from(best, rounded))
    const settled = stepTest(id, { ...when, ...set }, SETTLING_HOURS)
    const expected = difference(watched, Object.keys(when)).map(
      (tag) => [tag, rounded(settled[tag])] as const,
    )
    return { when, set, expect: Object.fromEntries(expected), reason }
  })
}
