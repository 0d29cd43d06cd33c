import type { Performance } from '#shared/comparison'
import type { Trace } from '#shared/run'
import { thinTrace } from '#shared/thinning'
import { Adviser } from '../control/adviser'
import { slotOf } from '../plants/plant'
import { plantOf } from '../plants/registry'
import type { Simulation, SimulationSpec } from '../simulation/simulation'
import { Episode } from './episode'
import { PerformanceMeter, TRACE_POINTS } from './performance'

export interface MeasuredRun {
  performance: Performance
  /** The traced tags, then the dollars earned. Empty if none were asked for. */
  traces: Trace[]
}

/** Plays an episode under its own controller. */
export function measureRun(spec: SimulationSpec, traced: readonly string[] = []): MeasuredRun {
  const plant = plantOf(spec.scenario)
  const meter = new PerformanceMeter(spec.scenario, spec.controller.tags.writes)
  const slots = traced.map((id) => slotOf(plant, id))
  const times: number[] = []
  const columns = traced.length > 0 ? [...slots, 'earned'].map((): number[] => []) : []
  const watch = ({ truth, earned, seconds }: Simulation): void => {
    if (seconds > 0) meter.add(truth, earned)
    if (columns.length === 0) return
    times.push(seconds)
    slots.forEach((slot, i) => columns[i].push(truth[slot]))
    columns[slots.length].push(earned)
  }
  new Episode(spec, { watch }).play(spec.seed, new Adviser(plant, spec.controller))
  const seconds = Float64Array.from(times)
  return {
    performance: meter.result,
    traces: columns.map((values) => thinTrace({ seconds, values: Float64Array.from(values) }, TRACE_POINTS)),
  }
}
