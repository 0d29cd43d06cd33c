/** Measures a run from its true values, the same way for a stored run as for a fresh one. */
import type { Performance } from '#shared/comparison'
import { breaks, type Limit } from '#shared/condition'
import type { Trace } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import { thinTrace } from '#shared/thinning'
import { plantOf } from '../plants/registry'
import { slotOf, type Plant, type Values } from '../plants/plant'
import { Simulation, type SimulationSpec } from './simulation'

export const TRACE_POINTS = 600

export function specificationOf(scenario: Scenario): readonly Limit[] {
  return scenario.specification ?? plantOf(scenario).specification
}

export class PerformanceMeter {
  private readonly plant: Plant
  private readonly limits: { limit: Limit; slot: number }[]
  private readonly handles: { slot: number; span: number; last: number }[]
  private readonly tracking: [index: number, target: number] | undefined
  private scans = 0
  private scansOff = 0
  private squaredError = 0
  private travel = 0
  private earned = 0
  private weightedEarnings = 0

  /** `moved` names the tags whose travel counts, if they are not the set-points. */
  constructor(scenario: Scenario, moved: readonly string[] = []) {
    const plant = (this.plant = plantOf(scenario))
    this.limits = specificationOf(scenario).map((limit) => ({ limit, slot: slotOf(plant, limit.tag) }))
    this.tracking = plant.tracking && [
      slotOf(plant, plant.tracking.tag),
      slotOf(plant, plant.tracking.target),
    ]
    this.handles = plant.tags.flatMap(({ id, role, range }, slot) =>
      role === 'setpoint' || moved.includes(id) ? { slot, span: range[1] - range[0], last: NaN } : [],
    )
  }

  /** Takes each scan after time zero. */
  add(truth: Values, earned: number): void {
    this.scans++
    if (this.limits.some(({ limit, slot }) => breaks(limit, truth[slot]))) this.scansOff++
    if (this.tracking) this.squaredError += (truth[this.tracking[0]] - truth[this.tracking[1]]) ** 2 || 0
    for (const handle of this.handles) {
      this.travel += Math.abs(truth[handle.slot] - handle.last) / handle.span || 0
      handle.last = truth[handle.slot]
    }
    this.weightedEarnings += this.scans * (earned - this.earned)
    this.earned = earned
  }

  get result(): Performance {
    const { bestSteadyProfit, scanSeconds } = this.plant
    const scans = Math.max(this.scans, 1)
    const hours = (scans * scanSeconds) / 3600
    return {
      meanProfit: this.earned / hours,
      trackingError: this.tracking ? Math.sqrt(this.squaredError / scans) : null,
      offSpecification: this.scansOff / scans,
      movement: (100 * this.travel) / hours,
      episodeScore: bestSteadyProfit
        ? this.weightedEarnings / (((hours * (scans + 1)) / 2) * bestSteadyProfit)
        : null,
    }
  }
}

export interface MeasuredRun {
  performance: Performance
  /** The traced tags, then the dollars earned. Empty if none were asked for. */
  traces: Trace[]
}

export function measureRun(spec: SimulationSpec, traced: readonly string[] = []): MeasuredRun {
  const simulation = new Simulation(spec)
  const { plant, truth, scanTicks } = simulation
  const meter = new PerformanceMeter(spec.scenario, spec.controller.tags.writes)
  const slots = traced.map((id) => slotOf(plant, id))
  const seconds = new Float64Array(traced.length > 0 ? simulation.endTick / scanTicks + 1 : 0)
  const columns = traced.length > 0 ? [...slots, 'earned'].map(() => new Float64Array(seconds.length)) : []
  for (let scan = 0; ; scan++) {
    if (columns.length > 0) {
      seconds[scan] = simulation.seconds
      slots.forEach((slot, i) => (columns[i][scan] = truth[slot]))
      columns[slots.length][scan] = simulation.earned
    }
    if (simulation.finished) break
    meter.add(truth, simulation.advance(scanTicks).earned)
  }
  return {
    performance: meter.result,
    traces: columns.map((values) => thinTrace({ seconds, values }, TRACE_POINTS)),
  }
}
