/** Lays out ranges as bars, the same on the screen and in a report. Places are in % of the width. */
import { formatSigned } from './format'
import type { Ranges } from './report'

/** Of the width, at each end, for the figures beside a bar. */
const MARGIN = 10

interface Bar {
  label: string
  colour: string
  left: number
  width: number
  mark: number
  ends: [low: string, high: string]
}

export function rangeBars({ rows }: Ranges): { zero: number; bars: Bar[] } {
  const least = Math.min(0, ...rows.map(({ low }) => low))
  const span = Math.max(0, ...rows.map(({ high }) => high)) - least || 1
  const place = (value: number): number => MARGIN + ((100 - 2 * MARGIN) * (value - least)) / span
  const bars = rows.map(({ label, colour, low, likely, high }): Bar => {
    const [left, mark] = [place(low), place(likely)]
    return {
      label,
      colour,
      left,
      mark,
      width: place(high) - left,
      ends: [formatSigned(low, 1), formatSigned(high, 1)],
    }
  })
  return { zero: place(0), bars }
}
