/** How well a run holds its index on target, from true values at every scan. */
import { mean } from 'es-toolkit'
import { Adviser } from '../../control/adviser'
import type { Supervisor } from '../../control/supervisor'
import { Episode } from '../../episodes/episode'
import { slotOf } from '../../plants/plant'
import { plantOf } from '../../plants/registry'
import type { Simulation, SimulationSpec } from '../../simulation/simulation'
import { indexPosition } from './policy'
import type { Problem } from './problem'

export interface Tracking {
  /** RMS over the second half of the run, by when the approach to the target is over. */
  settledError: number
  /** The share of the whole run in which some loop's output is at a limit. */
  atLimit: number
}

/** Plays an episode under a controller. `watch` is called after each scan. */
export function trackingTrial(
  spec: SimulationSpec,
  problem: Problem,
  { supervisor, watch }: { supervisor?: Supervisor; watch?: (simulation: Simulation) => void } = {},
): Tracking {
  const plant = plantOf(spec.scenario)
  const { tag, centre } = problem.states[indexPosition(problem)]
  const index = slotOf(plant, tag)
  const target = problem.index?.target ? slotOf(plant, problem.index.target) : undefined
  const squares: number[] = []
  let limited = 0
  const note = (simulation: Simulation): void => {
    const { truth, loops, tick } = simulation
    watch?.(simulation)
    if (tick === 0) return
    squares.push((truth[index] - (target === undefined ? centre : truth[target])) ** 2)
    if (loops.some(({ output }) => plant.tags[output].range.includes(truth[output]))) limited++
  }
  new Episode(spec, { watch: note }).play(spec.seed, new Adviser(plant, spec.controller, supervisor))
  return {
    settledError: Math.sqrt(mean(squares.slice(squares.length / 2))),
    atLimit: limited / squares.length,
  }
}

export function pooled(trials: readonly Tracking[]): Tracking {
  return {
    settledError: Math.sqrt(mean(trials.map(({ settledError }) => settledError ** 2))),
    atLimit: mean(trials.map(({ atLimit }) => atLimit)),
  }
}
