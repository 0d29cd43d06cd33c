export interface Mark {
  /** The share of the points earned, from 0 to 1. */
  credit: number
  explanation: string
}

/** What doing the right thing too late is worth. */
export const LATE_CREDIT = 0.5

const MOST_NAMED = 4

/** A list that stays short enough to read. */
export function listed(items: readonly string[]): string {
  const more = items.length - MOST_NAMED
  return items.slice(0, MOST_NAMED).join('; ') + (more > 0 ? `; and ${more} more` : '')
}
