import { UserError } from '#shared/errors'
import type { LearningCurve, LearningProgress } from '#shared/learning'
import type { Selector } from '../../../engine/control/selector'
import type { Fit } from '../../../engine/learning/q-learning/fit'
import type { Iteration } from '../../../engine/learning/q-learning/game'
import { policyOf } from '../../../engine/learning/q-learning/policy'
import type { Plant } from '../../../engine/plants/plant'
import type { TaskContext } from '../../workers'
import type { Learned } from '../method'

export type Outcome = Learned & { usable: number }

export function outcomeOf(plant: Plant, fit: Fit, selector: Selector): Outcome {
  const { problem, gain, bounds, notes, iterations, usable } = fit
  return {
    policy: policyOf(plant, problem, gain, selector, bounds),
    notes,
    curves: [convergence(iterations)],
    usable,
  }
}

export function convergence(iterations: readonly Iteration[], title = 'Convergence'): LearningCurve {
  const parts = { kernel: 'Change in H', setpointGain: 'Change in K₁', disturbanceGain: 'Change in K₂' }
  const series = Object.entries(parts).map(([part, label]) => {
    const points = iterations
      .map((iteration, j) => ({ x: j + 1, y: iteration[part as keyof Iteration] }))
      .filter(({ y }) => y > 0)
    return { label, x: points.map(({ x }) => x), y: points.map(({ y }) => y) }
  })
  return { title, xLabel: 'Iteration', logarithmic: true, series: series.filter(({ x }) => x.length > 0) }
}

/** Passes on each whole per cent of progress, and throws once the job is cancelled. */
export function reporter(
  context: TaskContext<LearningProgress>,
): (stage: string, done: number, iterations?: Iteration[]) => void {
  let reported = ''
  return (stage, done, iterations = []) => {
    if (context.isCancelled()) throw new UserError('Cancelled.')
    const step = `${stage} ${Math.floor(100 * done)}`
    if (step !== reported)
      context.progress({
        stage,
        done: Math.min(done, 1),
        curves: iterations.length > 0 ? [convergence(iterations)] : [],
      })
    reported = step
  }
}
