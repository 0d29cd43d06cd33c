/** The plant's own clock. All arithmetic is in UTC, so this computer's time zone never comes into it. */
import type { ImportSource } from './run'

const ZONE = /(Z|[+-]\d\d:\d\d)?$/

/** A clock reading, counted as if it were UTC, in ISO 8601. `zone` is empty, `Z` or like `+02:00`. */
export function clockText(milliseconds: number, zone: string): string {
  return new Date(Math.round(milliseconds)).toISOString().replace(/(\.000)?Z$/, zone)
}

/** The reverse of `clockText`. */
export function readingOf(text: string): number {
  return Date.parse(text.replace(ZONE, 'Z'))
}

/** From the first row, and from each clock change. */
function stretchesOf({
  start,
  clockChanges = [],
}: ImportSource): { seconds: number; zone: string; reading: number }[] {
  if (start === null) return []
  return [{ seconds: 0, clock: start }, ...clockChanges].map(({ seconds, clock }) => ({
    seconds,
    zone: ZONE.exec(clock)?.[0] ?? '',
    reading: readingOf(clock),
  }))
}

/** What the plant's clock read at each second of an import. Null where the file gave no dates. */
export function plantClock(source: ImportSource): ((seconds: number) => string) | null {
  const stretches = stretchesOf(source)
  if (stretches.length === 0) return null
  return (seconds) => {
    const stretch = stretches.findLast((each) => each.seconds <= seconds) ?? stretches[0]
    return clockText(stretch.reading + 1000 * (seconds - stretch.seconds), stretch.zone)
  }
}

/** When the plant's clock first read this, or jumped past it. */
export function secondsAtReading(reading: number, source: ImportSource): number {
  const stretches = stretchesOf(source)
  for (const [i, stretch] of stretches.entries()) {
    const seconds = stretch.seconds + (reading - stretch.reading) / 1000
    if (seconds < (stretches.at(i + 1)?.seconds ?? Infinity))
      return i === 0 ? seconds : Math.max(seconds, stretch.seconds)
  }
  return NaN
}
