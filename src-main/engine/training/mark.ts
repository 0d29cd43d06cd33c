export interface Mark {
  /** The share of the points earned, from 0 to 1. */
  credit: number
  explanation: string
  /** Where it judges several things, those that were wholly missed. Otherwise no credit is the one miss. */
  misses?: string[]
}

/** What doing the right thing too late is worth. */
export const LATE_CREDIT = 0.5

export const NOT_REACHED: Mark = { credit: 0, explanation: 'The shift did not get as far as this aim.' }

/** Only what the trainee does earns points, so an aim that was taken away from them earns none. */
export const CANCELLED: Mark = {
  credit: 0,
  explanation: 'The instructor cancelled the fault that this aim depends on, so it could not be shown.',
}

export interface Stretch {
  from: number
  to: number
  words: string
}

const MOST_NAMED = 4

/** A list that stays short enough to read. */
export function listed(items: readonly string[]): string {
  const more = items.length - MOST_NAMED
  return items.slice(0, MOST_NAMED).join('; ') + (more > 0 ? `; and ${more} more` : '')
}
