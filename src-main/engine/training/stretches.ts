import type { Trace } from '#shared/run'

const STRETCHES = 3
const STRETCHES_PER_SHIFT = 8
/** A loss below this share of what the shadow earns in a stretch is not worth a trainee's attention. */
const NEGLIGIBLE = 0.002

export interface RowStretch {
  first: number
  last: number
  /** Dollars. */
  lost: number
}

/** The stretches, each an eighth of the shift and none overlapping, that lost most to the shadow. Worst first. */
export function worstStretches(earned: Trace['values'], shadowEarned: Trace['values']): RowStretch[] {
  const rows = earned.length
  const length = Math.max(Math.round((rows - 1) / STRETCHES_PER_SHIFT), 1)
  const negligible = Math.max((NEGLIGIBLE * Math.abs(shadowEarned[rows - 1]) * length) / rows, 0.5)
  const behind = (row: number): number => shadowEarned[row] - earned[row]
  const found: RowStretch[] = []
  while (found.length < STRETCHES) {
    let worst: RowStretch | undefined
    for (let first = 0, last = length; last < rows; first++, last++) {
      const lost = behind(last) - behind(first)
      // Giving back a lead won just before, as when both sides make the same move minutes apart, is no loss.
      if (behind(last) - behind(Math.max(first - 2 * length, 0)) <= negligible) continue
      // Nor is a loss that is won back just after.
      if (behind(Math.min(last + 2 * length, rows - 1)) - behind(first) <= negligible) continue
      if (
        lost > (worst?.lost ?? negligible) &&
        !found.some((taken) => first < taken.last && last > taken.first)
      )
        worst = { first, last, lost }
    }
    if (!worst) break
    found.push(worst)
  }
  return found
}
