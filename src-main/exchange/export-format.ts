/** What lets an export be read back with no question asked, while it stays a plain table to other programs. */
import type { Channel } from '#shared/run'

export const SHEETS = { samples: 'Samples', events: 'Run events', about: 'About this run' } as const

const NO_PLANT = 'imported'

/** The time column names the plant, so that the other columns can find their tags again. */
export function timeHeading(plant: string | null, hasClock: boolean): string {
  return `Time in ${plant ?? NO_PLANT} run${hasClock ? '' : ' [s]'}`
}

export function readTimeHeading(name: string): { plant: string | null } | undefined {
  const plant = /^Time in ([a-z0-9-]+) run$/.exec(name)?.[1]
  return plant === undefined ? undefined : { plant: plant === NO_PLANT ? null : plant }
}

/** Empty brackets keep a name's own brackets from being read as its unit. */
export function channelHeading({ id, name = id, unit }: Channel): string {
  return unit || /[)\]）]$/.test(name) ? `${name} [${unit}]` : name
}
