/** A cell holds a bare number. Only its format says that it is a percentage, a date or a duration. */
import { range } from 'es-toolkit'
import { getFormatInfo, TOKEN_DURATION, tokenize } from 'numfmt'
import { clockText } from '#shared/plant-clock'
import { DAY_MS, DAY_ZERO } from '../../spreadsheet-days'
import type { Cell } from '../table'

export type ShowNumber = (value: number) => Cell

/** The formats that a file names by number alone, as far as they matter here. From 27 they are East Asian or Thai. */
const BUILT_IN = new Map<number, string>([
  ...[9, 10, 67, 68].map((id) => [id, '0%'] as const),
  ...[...range(14, 23), ...range(27, 37), 45, 47, ...range(50, 59), ...range(71, 79), 80, 81].map(
    (id) => [id, 'yyyy-mm-dd'] as const,
  ),
  ...[46, 79].map((id) => [id, '[h]:mm'] as const),
])

/** A time with no date counts from day zero, and no record was kept in the five years after it. */
const FIRST_REAL_DAY = 5 * 365
const LAST_DAY = 2_957_003

/** `code` is absent for a built-in format. */
export function showerOf(id: number, code: string | undefined, dayZero: keyof typeof DAY_ZERO): ShowNumber {
  // Programs write fractions of a second in ways that Excel and numfmt do not know, such as `ss,000000`.
  const pattern = code?.replace(/(?<=s)[.,]0+/i, '') ?? BUILT_IN.get(id) ?? 'General'
  const { isDate, isPercent } = getFormatInfo(pattern)
  // Fifteen digits, as a spreadsheet shows, so that 0.009 becomes 0.9 exactly.
  if (isPercent) return (share) => Number((100 * share).toPrecision(15))
  if (!isDate) return (value) => value
  const isDuration = tokenize(pattern).some(({ type }) => type === TOKEN_DURATION)
  return (days) => {
    if (Math.abs(days) > LAST_DAY) return days
    const time = millisecondsIn(days)
    return isDuration || days < FIRST_REAL_DAY ? durationText(time) : clockText(DAY_ZERO[dayZero] + time, '')
  }
}

/** Days as a double can fall a millisecond short of the second that was typed. */
function millisecondsIn(days: number): number {
  const time = Math.round(days * DAY_MS)
  const second = 1000 * Math.round(time / 1000)
  return Math.abs(time - second) <= 1 ? second : time
}

function durationText(milliseconds: number): string {
  if (milliseconds < 0) return `-${durationText(-milliseconds)}`
  return `${Math.floor((24 * milliseconds) / DAY_MS)}${clockText(milliseconds, '').slice('1970-01-01T00'.length)}`
}
