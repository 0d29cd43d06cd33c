/** A name may come in several of a file's tables: as one tag day by day, or as the same reading of several vessels. */
import { sumBy, uniqBy } from 'es-toolkit'
import type { Series } from './record'

export type Titled = Series & { title: string }

export function settleNamesakes(all: readonly Titled[]): Series[] {
  return [...Map.groupBy(all, ({ name }) => name).values()].flatMap((namesakes) => {
    if (namesakes.length === 1) return namesakes
    const parts = namesakes.toSorted((a, b) => a.seconds[0] - b.seconds[0])
    const follows = (part: Series, i: number): boolean =>
      i === 0 || (part.unit === parts[0].unit && part.seconds[0] >= (parts[i - 1].seconds.at(-1) ?? 0))
    if (parts.every(follows)) return [inSequence(parts)]
    const areTitled = uniqBy(namesakes, ({ title }) => title).length === namesakes.length
    return namesakes.map((series, i) => ({
      ...series,
      name: areTitled ? `${series.title} ${series.name}`.trim() : `${series.name} #${i + 1}`,
    }))
  })
}

/** Where one part ends at the time that the next begins, the next has the say. */
function inSequence(parts: readonly Series[]): Series {
  const length = sumBy(parts, ({ seconds }) => seconds.length)
  const [seconds, values] = [new Float64Array(length), new Float64Array(length)]
  let filled = 0
  for (const part of parts) {
    if (seconds[filled - 1] === part.seconds[0]) filled--
    seconds.set(part.seconds, filled)
    values.set(part.values, filled)
    filled += part.seconds.length
  }
  return { ...parts[0], seconds: seconds.subarray(0, filled), values: values.subarray(0, filled) }
}
