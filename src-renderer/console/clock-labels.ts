import { plantClock } from '#shared/plant-clock'
import type { ImportSource } from '#shared/run'

/** Formats an import's own clock in as much detail as a span of that many seconds needs; in full by default. */
export function clockLabels(
  source: ImportSource | null,
  span = 0,
): ((seconds: number) => string) | undefined {
  const clock = source && plantClock(source)
  if (!clock) return undefined
  const [from, to] =
    span === 0 ? [0, 19] : span > 5 * 86_400 ? [5, 10] : span > 86_400 ? [5, 16] : [11, span > 300 ? 16 : 19]
  return (seconds) => clock(seconds).slice(from, to).replace('T', ' ')
}
