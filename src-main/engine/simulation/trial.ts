import { inField, UserError } from '#shared/errors'
import { formatClock } from '#shared/format'
import { scenarioSchema } from '#shared/scenario'
import { manualPolicy } from '../control/policies'
import type { Plant } from '../plants/plant'
import { referenceTo } from '../plants/registry'
import { bundledScenarioOn } from '../plants/scenario-on'
import { Simulation } from './simulation'

const HOURS = 12

/** Runs a new plant for a shift at rest. Its tuning, noise and limits can each be sound, and still not suit each other. */
export function tryPlant(plant: Plant): void {
  inField('trainingScenario', () => bundledScenarioOn(plant))
  const scenario = scenarioSchema.parse({ id: 'trial', title: 'Trial', ...referenceTo(plant), hours: HOURS })
  const spec = { scenario, seed: 0, controller: manualPolicy(plant.id), mode: 'manual' } as const
  const alarm = new Simulation(spec, { watched: true })
    .advance()
    .journal.take()
    .find(({ kind }) => kind === 'alarm')
  if (!alarm) return
  throw new UserError(
    `alarms.${alarm.subject ?? ''}: On steady feed, with nothing touched, "${alarm.text}" is raised at ${formatClock(alarm.seconds)}. ` +
      "Check its limit, its instrument's noise and delay, and the tuning of its loop.",
  )
}
