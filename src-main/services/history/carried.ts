/** A stored run is read through the plant that it carries, and simulated again on today's model of that plant. */
import { messageOf, UserError } from '#shared/errors'
import type { PlantDescription } from '#shared/plant'
import type { RunDetails, RunSpec } from '#shared/run'
import type { Plant } from '../../engine/plants/plant'
import { plantFrom } from '../../engine/plants/registry'
import { Shift, upgradeShiftState, type ShiftState } from '../../engine/simulation/shift'
import { CORE_VERSION, type StoredState } from '../../engine/simulation/snapshot'

interface Run {
  run: number
  details: RunDetails
}

export function describedPlant({ run, details }: Run): PlantDescription {
  if (details.carried) return details.carried.description
  throw new UserError(`Run ${run} is mapped to no plant. Import it again with a mapping.`)
}

/** Why this version cannot simulate a stored run, if it cannot. */
export function obstacleToSimulating({ run, details: { spec, carried, engineVersion } }: Run): string | null {
  if (!spec || !carried) return `Run ${run} was imported, not simulated.`
  const playedOnly = 'It can be played back, but not simulated again.'
  try {
    const isNewer = (engineVersion ?? 0) > CORE_VERSION || carried.version > plantFrom(carried.site).version
    return isNewer ? `Run ${run} was made by a newer Setpoint Trainer. ${playedOnly}` : null
  } catch (error) {
    return `The plant of run ${run} cannot be built (${messageOf(error)}). ${playedOnly}`
  }
}

/** Why a run that can be simulated again would not give the same numbers, if it would not. */
export function changeSince({ run, details: { carried, engineVersion } }: Run): string | null {
  const now = carried && plantFrom(carried.site).version
  if (carried?.version !== now)
    return `The model has changed since run ${run} was made, from version ${carried?.version} to ${now}.`
  if (engineVersion !== CORE_VERSION)
    return `The simulator has changed since run ${run} was made, from version ${engineVersion} to ${CORE_VERSION}.`
  return null
}

export function simulatedSpec(stored: Run): RunSpec {
  const obstacle = obstacleToSimulating(stored)
  const { spec, carried } = stored.details
  if (obstacle !== null || !spec) throw new UserError(obstacle ?? '')
  return { ...spec, scenario: { ...spec.scenario, site: carried?.site } }
}

/** A stored run's shift, from one of its snapshots or else from its start. */
export function shiftOf(stored: Run, state?: ShiftState<StoredState>): Shift {
  return new Shift(
    simulatedSpec(stored),
    state && upgradeShiftState(state, describedPlant(stored)),
    stored.details.channels,
  )
}

/** A site that has been edited since may show a tag in another unit than the run logged it in. */
export function checkSameUnits(stored: Run, plant: Plant): void {
  for (const { id, label, unit, scale } of describedPlant(stored).tags) {
    const now = plant.tags.find((tag) => tag.id === id)
    if (now && now.scale !== scale)
      throw new UserError(
        `Run ${stored.run} has ${label} in ${unit}, and ${plant.id} now shows it in ${now.unit}.`,
      )
  }
}
