/** The set-point selector of Li et al. (2017), section V-C. */
import { clamp } from '../numerics/clamp'

/** Out of bounds, `project` stops at the bound. `hold` is the paper's Rule 2, which can hold for ever. */
export const SELECTORS = ['project', 'hold'] as const
export type Selector = (typeof SELECTORS)[number]
export type Bounds = readonly (readonly [number, number])[]

/** −1 if all are within bounds. */
export function firstOutside(wanted: readonly number[], bounds: Bounds): number {
  return wanted.findIndex((value, i) => value < bounds[i][0] || value > bounds[i][1])
}

export function select(
  selector: Selector,
  wanted: readonly number[],
  bounds: Bounds,
  last: number[],
): number[] {
  if (selector === 'hold' && firstOutside(wanted, bounds) >= 0) return last
  return wanted.map((value, i) => clamp(value, ...bounds[i]))
}
