/** The shift in which controllers meet each of a plant's faults. */
import { faultPlanSchema } from '#shared/action'
import { UserError } from '#shared/errors'
import { formatDuration } from '#shared/format'
import { supervisorSeconds } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import type { Plant } from '../plants/plant'
import { bundledScenarioOn } from '../plants/scenario-on'

/** Of the shift. In 6 h, the fault comes after the first hour and lasts 90 minutes. */
const ONSET = 1 / 6
const DURATION = 1 / 4
/** So that a controller decides before the fault, under it and after it. */
const FEWEST_PERIODS = 4

export interface FaultShift {
  /** With no fault. */
  scenario: Scenario
  atMinutes: number
  forMinutes: number | null
}

/** The plant's usual day from a steady start, and half as long unless `hours` is given. */
export function faultShift(plant: Plant, hours: number | undefined, lasting: boolean): FaultShift {
  const usual = bundledScenarioOn(plant)
  const period = supervisorSeconds(plant, usual)
  const shortest = FEWEST_PERIODS * period
  const seconds = hours === undefined ? Math.max(1800 * usual.hours, shortest) : 3600 * hours
  if (seconds < shortest)
    throw new UserError(
      `A shift on ${plant.id} must last at least ${formatDuration(shortest)}, or no controller has time to meet the fault.`,
    )
  const minutesOf = (share: number): number => (period * Math.round((share * seconds) / period)) / 60
  return {
    scenario: { ...usual, hours: seconds / 3600, startFrom: 'steady', faults: [] },
    atMinutes: minutesOf(ONSET),
    forMinutes: lasting ? null : minutesOf(DURATION),
  }
}

export function withFault({ scenario, atMinutes, forMinutes }: FaultShift, fault: string): Scenario {
  const plan = faultPlanSchema.parse({ fault, atMinutes, forMinutes: forMinutes ?? undefined })
  return { ...scenario, faults: [plan] }
}
