import { meanBy } from 'es-toolkit'
import { findById } from '#shared/errors'
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import { plantOf } from '../../../engine/plants/registry'
import { measureRun } from '../../../engine/simulation/performance'
import type { TaskContext } from '../../workers'

export interface Trial {
  scenario: Scenario
  controller: Policy
  seeds: number[]
}

/** The mean of what the plant is judged by, signed so that more is better. NaN once cancelled. */
export default function scorePolicy({ scenario, controller, seeds }: Trial, context: TaskContext): number {
  const { tags, tracking } = plantOf(scenario)
  const [low, high] = tracking ? findById(tags, tracking.target, 'tag').range : [0, 0]
  return meanBy(seeds, (seed) => {
    if (context.isCancelled()) return NaN
    const { performance } = measureRun({ scenario, seed, controller, mode: 'learned' })
    const { episodeScore, trackingError, offSpecification, meanProfit } = performance
    // A target can be met with a worthless product, so time off specification counts as the widest miss.
    if (trackingError !== null) return -trackingError - offSpecification * (high - low)
    return episodeScore ?? meanProfit
  })
}
