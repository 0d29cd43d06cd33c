import { clamp } from './clamp'

/**
 * Climbs to a local maximum within bounds, one coordinate at a time, halving its steps when none
 * helps. Changes `point` in place and returns the value there.
 */
export function compassSearch(
  objective: (point: Float64Array) => number,
  point: Float64Array,
  bounds: readonly (readonly [number, number])[],
  /** The first and last step, as shares of each coordinate's range. */
  steps: { first: number; last: number },
): number {
  let best = objective(point)
  const improves = (i: number, step: number): boolean => {
    const [low, high] = bounds[i]
    const before = point[i]
    point[i] = clamp(before + step * (high - low), low, high)
    const value = point[i] === before ? best : objective(point)
    if (value > best) {
      best = value
      return true
    }
    point[i] = before
    return false
  }
  for (let step = steps.first; step >= steps.last;) {
    let moved = false
    for (let i = 0; i < point.length; i++) moved = improves(i, step) || improves(i, -step) || moved
    if (!moved) step /= 2
  }
  return best
}
