import type { LearningCurve } from '#shared/learning'
import type { Iteration } from './game'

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
