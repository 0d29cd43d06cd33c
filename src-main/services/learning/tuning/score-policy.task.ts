import { meanBy } from 'es-toolkit'
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import { measureRun } from '../../../engine/simulation/performance'
import type { TaskContext } from '../../workers'

export interface Trial {
  scenario: Scenario
  controller: Policy
  seeds: number[]
}

/** The mean of what the plant is judged by, signed so that more is better. NaN once cancelled. */
export default function scorePolicy({ scenario, controller, seeds }: Trial, context: TaskContext): number {
  return meanBy(seeds, (seed) => {
    if (context.isCancelled()) return NaN
    const { performance } = measureRun({ scenario, seed, controller, mode: 'learned' })
    const { episodeScore, trackingError, meanProfit } = performance
    return episodeScore ?? (trackingError === null ? meanProfit : -trackingError)
  })
}
