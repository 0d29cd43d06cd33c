/** Numbers that stand for a bad value. */
import { ABSENT } from './numbers'

export const USUAL_BAD_VALUES = [-999, -999.25, -9999, -9999.9, -9999.99, -99999, -999999]

/** Historians write 1E+30, or the largest float, and an average of that with good readings is still this large. */
const HUGE = 1e20
/** A count of cells can be this large, but not a million times all of its tag's smaller values. */
const SUSPECT = 1e12

/** Turns them into gaps. */
export function removeStandIns(values: Float64Array, badValues: readonly number[]): void {
  const [lowest, highest] = [Math.min(...badValues), Math.max(...badValues)]
  let [largestUsual, smallestSuspect] = [0, Infinity]
  for (let i = 0; i < values.length; i++) {
    const value = values[i]
    const size = Math.abs(value)
    if (value === ABSENT) continue
    if (size >= HUGE || (value >= lowest && value <= highest && badValues.includes(value))) values[i] = NaN
    else if (size >= SUSPECT) smallestSuspect = Math.min(smallestSuspect, size)
    else if (size > largestUsual) largestUsual = size
  }
  if (smallestSuspect === Infinity || largestUsual === 0 || smallestSuspect < 1e6 * largestUsual) return
  for (let i = 0; i < values.length; i++)
    if (values[i] !== ABSENT && Math.abs(values[i]) >= SUSPECT) values[i] = NaN
}
