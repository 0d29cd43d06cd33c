/** Measures a run from its true values, the same way for a stored run as for a fresh one. */
import type { Performance } from '#shared/comparison'
import type { PlantDescription } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import { spanOf } from '#shared/tag'
import type { Values } from '../plants/model'
import { plantOf } from '../plants/registry'
import { Judge, TimeMean } from './objective'

export const TRACE_POINTS = 600

export class PerformanceMeter {
  private readonly judge: Judge
  private readonly handles: { slot: number; span: number; last: number }[]
  private readonly weightedProfit = new TimeMean(true)
  private scans = 0
  private scansOff = 0
  private squaredError = 0
  private travel = 0
  private earned = 0

  /** `moved` names the tags whose travel counts, if they are not the set-points. `plant` orders the values. */
  constructor(
    scenario: Scenario,
    moved: readonly string[] = [],
    private readonly plant: PlantDescription = plantOf(scenario),
  ) {
    this.judge = new Judge(scenario, plant)
    this.handles = plant.tags.flatMap((tag, slot) =>
      tag.role === 'setpoint' || moved.includes(tag.id) ? { slot, span: spanOf(tag), last: NaN } : [],
    )
  }

  /** Takes each scan after time zero. */
  add(truth: Values, earned: number): void {
    this.scans++
    if (this.judge.isOffSpecification(truth)) this.scansOff++
    this.squaredError += this.judge.miss(truth) ** 2
    for (const handle of this.handles) {
      this.travel += Math.abs(truth[handle.slot] - handle.last) / handle.span || 0
      handle.last = truth[handle.slot]
    }
    this.weightedProfit.add((3600 * (earned - this.earned)) / this.plant.scanSeconds)
    this.earned = earned
  }

  get result(): Performance {
    const { objective, scanSeconds } = this.plant
    const scans = Math.max(this.scans, 1)
    const hours = (scans * scanSeconds) / 3600
    return {
      meanProfit: this.earned / hours,
      trackingError: objective.tracking ? Math.sqrt(this.squaredError / scans) : null,
      offSpecification: this.scansOff / scans,
      movement: (100 * this.travel) / hours,
      episodeScore: objective.bestSteadyProfit
        ? this.weightedProfit.value / objective.bestSteadyProfit
        : null,
    }
  }
}
