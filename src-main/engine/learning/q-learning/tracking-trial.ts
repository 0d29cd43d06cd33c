/** How well a run holds its index on target, from true values at every scan. */
import { mean } from 'es-toolkit'
import { slotOf } from '../../plants/plant'
import type { Simulation } from '../../simulation/simulation'
import { indexPosition } from './policy'
import type { Problem } from './problem'

export interface Tracking {
  /** RMS over the second half of the run, by when the approach to the target is over. */
  settledError: number
  /** The share of the whole run in which some loop's output is at a limit. */
  atLimit: number
}

/** Runs the simulation to its end. `watch` is called after each scan. */
export function trackingTrial(simulation: Simulation, problem: Problem, watch?: () => void): Tracking {
  const { plant, truth, loops } = simulation
  const { tag, centre } = problem.states[indexPosition(problem)]
  const index = slotOf(plant, tag)
  const target = problem.index?.target ? slotOf(plant, problem.index.target) : undefined
  const squares: number[] = []
  let limited = 0
  while (!simulation.finished) {
    simulation.advance(simulation.scanTicks)
    squares.push((truth[index] - (target === undefined ? centre : truth[target])) ** 2)
    if (loops.some(({ output }) => plant.tags[output].range.includes(truth[output]))) limited++
    watch?.()
  }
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
