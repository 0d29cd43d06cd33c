import { mean } from 'es-toolkit'
import jStat from 'jstat'
import type { Estimate } from '#shared/comparison'

/** The mean of a − b, with Student's 95 % interval. */
export function pairedDifference(a: readonly number[], b: readonly number[]): Estimate {
  const differences = a.map((value, i) => value - b[i])
  const centre = mean(differences)
  if (differences.length < 2) return { mean: centre, interval: null }
  const halfWidth =
    (jStat.studentt.inv(0.975, a.length - 1) * jStat.stdev(differences, true)) / Math.sqrt(a.length)
  return { mean: centre, interval: [centre - halfWidth, centre + halfWidth] }
}
