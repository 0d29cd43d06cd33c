/** The plant's own clock. All arithmetic is in UTC, so this computer's time zone never comes into it. */
import type { ImportSource } from './run'

/** A clock reading, counted as if it were UTC, in ISO 8601. `zone` is empty, `Z` or like `+02:00`. */
export function clockText(milliseconds: number, zone: string): string {
  return new Date(Math.round(milliseconds)).toISOString().replace(/(\.000)?Z$/, zone)
}

/** What the plant's clock read at each second of an import. Null where the file gave no dates. */
export function plantClock({ start, clockChanges = [] }: ImportSource): ((seconds: number) => string) | null {
  if (start === null) return null
  const stretches = [{ seconds: 0, clock: start }, ...clockChanges].map(({ seconds, clock }) => {
    const zone = /(Z|[+-]\d\d:\d\d)?$/.exec(clock)?.[0] ?? ''
    return { seconds, zone, reading: Date.parse(`${clock.slice(0, clock.length - zone.length)}Z`) }
  })
  return (seconds) => {
    const stretch = stretches.findLast((each) => each.seconds <= seconds) ?? stretches[0]
    return clockText(stretch.reading + 1000 * (seconds - stretch.seconds), stretch.zone)
  }
}
