/** What good means on a plant. Every learner, tuner and check takes it from here. */
import { breaks, type Limit } from '#shared/condition'
import type { Objective, PlantDescription } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import type { Values } from '../plants/model'
import { slotOf, slotsOf, type Plant } from '../plants/plant'
import { plantOf } from '../plants/registry'

export function specificationOf(
  scenario: Scenario,
  plant: PlantDescription = plantOf(scenario),
): readonly Limit[] {
  return scenario.specification ?? plant.objective.specification
}

/** Judges one moment of a run, from its true values. */
export class Judge {
  private readonly objective: Objective
  private readonly limits: { limit: Limit; slot: number }[]
  private readonly tracking: Record<'tag' | 'target', number> | undefined

  constructor(scenario: Scenario, plant: PlantDescription = plantOf(scenario)) {
    this.objective = plant.objective
    this.limits = specificationOf(scenario, plant).map((limit) => ({ limit, slot: slotOf(plant, limit.tag) }))
    this.tracking = plant.objective.tracking && slotsOf(plant, plant.objective.tracking)
  }

  isOffSpecification(truth: Values): boolean {
    return this.limits.some(({ limit, slot }) => breaks(limit, truth[slot]))
  }

  /** How far the index is from its target; 0 where there is none. */
  miss(truth: Values): number {
    return this.tracking ? Math.abs(truth[this.tracking.tag] - truth[this.tracking.target]) || 0 : 0
  }

  /** For each hour: the profit or, where there is a target, minus the miss. Less the cost of being off specification. */
  reward(truth: Values, profit: number): number {
    const { offSpecificationCost = 0 } = this.objective
    const cost = offSpecificationCost > 0 && this.isOffSpecification(truth) ? offSpecificationCost : 0
    return (this.tracking ? -this.miss(truth) : profit) - cost
  }
}

/** A running mean in which the k-th value counts once or, as in equation 3 of Conradie et al. (2002), k times. */
export class TimeMean {
  private count = 0
  private weights = 0
  private sum = 0

  constructor(private readonly weighted: boolean) {}

  add(value: number): void {
    const weight = this.weighted ? ++this.count : 1
    this.weights += weight
    this.sum += weight * value
  }

  get value(): number {
    return this.sum / Math.max(this.weights, 1)
  }
}

/** Whether a run is an episode from some start to the best steady state, which has a length of its own. */
export function isEpisodic({ bestSteadyProfit }: Objective): boolean {
  return bestSteadyProfit !== undefined
}

/** What an episode's merit is measured in. */
export function meritUnit(objective: Objective): string {
  return isEpisodic(objective)
    ? 'episode score'
    : objective.tracking
      ? 'minus the distance from target'
      : '$/h'
}

/** Long enough that what a run leaves in the tanks counts for little. */
const FAIR_HOURS = 48

/** The scenario at a length on which controllers can be fairly tuned and checked. */
export function atFairLength(scenario: Scenario): Scenario {
  return isEpisodic(plantOf(scenario).objective) ? scenario : { ...scenario, hours: FAIR_HOURS }
}

/**
 * The profit as a learner that has only readings must take it: as a percentage of what the feed is worth,
 * or else of the nominal profit, so that it says more of the control than of the ore.
 */
export function measuredProfitShare(plant: Plant): (readings: Values) => number {
  const profit = slotOf(plant, 'profit')
  return (readings) =>
    (100 * readings[profit]) / (plant.dynamics.feedValue?.(readings) ?? plant.tags[profit].nominal)
}
