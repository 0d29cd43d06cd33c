import { mapValues } from 'es-toolkit'
import jStat from 'jstat'
import type { GainRange } from '#shared/verdict'

/** Holds eight in ten of the gains. */
export function gainRange(gains: readonly number[]): GainRange {
  // At these plotting positions, a further draw falls below each quantile with just that probability.
  const [low, likely, high] = jStat.quantiles(gains, [0.1, 0.5, 0.9], 0, 0)
  return { low, likely, high }
}

export function shifted(range: GainRange, by: number): GainRange {
  return mapValues(range, (gain) => gain + by)
}
