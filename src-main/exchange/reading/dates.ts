/** Dates as they are written, and which day each one is. */
import { uniq } from 'es-toolkit'
import { DateTime } from 'luxon'
import { UserError } from '#shared/errors'
import type { Mapping } from '#shared/exchange'
import { halfOfDay, isJoiner, isMonthName, isWeekday, monthsOf } from './calendar-words'
import { OpenQuestion, quoted } from './question'

type DateOrder = NonNullable<Mapping['dateOrder']>

interface DateParts {
  /** Three, or one such as 20240313; or the day and the year beside a month's name, in that order. */
  numbers: string[]
  month?: string
}

const NUMERIC_DATE = /^(\d{4}|\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d?)\.?$/
export const COMPACT_DATE = /^(19|20)\d\d[01]\d[0-3]\d$/
const ORDINAL = /(?<=\d)(st|nd|rd|th|er|º)(?!\p{L})/iu

const isAside = (word: string): boolean => isWeekday(word) || isJoiner(word)

/** Hungarian's AM is Spanish's "of". */
function endsInHalf(text: string): boolean {
  return halfOfDay(/\p{L}*\.?$/u.exec(text)?.[0] ?? '') !== undefined
}

function partsOf(date: string): DateParts | null {
  if (NUMERIC_DATE.test(date) || COMPACT_DATE.test(date)) return { numbers: date.match(/\d+/g) ?? [] }
  if (!/^[\p{L}\d ,./'()-]+$/u.test(date)) return null
  const text = date.replace(ORDINAL, '')
  const [numbers, words] = [/\d+/g, /\p{L}+/gu].map((pattern): string[] => text.match(pattern) ?? [])
  if (numbers.length === 3) {
    const bare = text.replace(/^\D+|\D+$/g, '')
    return NUMERIC_DATE.test(bare) && words.every(isAside) && !endsInHalf(text) ? { numbers } : null
  }
  if (numbers.length !== 2) return null
  const [day, year] = numbers[0].length === 4 ? numbers.toReversed() : numbers
  if (day.length > 2 || ![2, 4].includes(year.length)) return null
  // The last, since Tuesday is also "mar" in Spanish.
  const at = words.findLastIndex(isMonthName)
  return at >= 0 && words.toSpliced(at, 1).every(isAside) && !endsInHalf(text)
    ? { numbers: [day, year], month: words[at] }
    : null
}

export function isDate(text: string): boolean {
  return partsOf(text) !== null
}

/** Luxon's `yy` takes two digits or four. */
const NUMERIC_FORMATS: Readonly<Record<DateOrder, string>> = {
  'day-first': 'd M yy',
  'month-first': 'M d yy',
  'year-first': 'yy M d',
}

/** Midnight, counted as if it were UTC; NaN where there is no such date. */
function midnightOf(numbers: readonly (string | number)[], format: string): number {
  return DateTime.fromFormat(numbers.join(' '), format, { zone: 'utc', locale: 'en-US' }).toMillis()
}

/** For each date, its midnight in any order. A month's name, or a year of four digits in front, leaves no choice. */
function readersOf(dates: readonly string[]): ((order: DateOrder) => number)[] {
  const parts = dates.map(partsOf)
  const months = monthsOf(uniq(parts.flatMap((each) => each?.month ?? [])))
  const fixed = (midnight: number) => (): number => midnight
  return parts.map((each, i) => {
    if (!each) return fixed(dates[i] === '' ? 0 : NaN)
    const { numbers, month: name } = each
    if (numbers.length === 1) return fixed(midnightOf(numbers, 'yyyyMMdd'))
    if (name === undefined)
      return numbers[0].length === 4
        ? fixed(midnightOf(numbers, 'yyyy M d'))
        : (order) => midnightOf(numbers, NUMERIC_FORMATS[order])
    const [month, ...others] = months.get(name) ?? []
    if (others.length > 0)
      throw new UserError(
        `The month in ${quoted(dates[i])} differs from one language to another. Export the dates as numbers.`,
      )
    return fixed(midnightOf([month, ...numbers], 'M d yy'))
  })
}

/** 24/03/13 reads either way. Year first is a real rival if it keeps the dates closer together, or they have its hyphens. */
function mayBeYearFirst(dates: readonly string[], yearFirst: number[], other: number[]): boolean {
  const spanOf = (midnights: number[]): number => {
    const sorted = Float64Array.from(midnights.filter((_, i) => dates[i] && !Number.isNaN(other[i]))).sort()
    return sorted[sorted.length - 1] - sorted[0]
  }
  const [span, otherSpan] = [spanOf(yearFirst), spanOf(other)]
  return span < otherSpan || (span === otherSpan && dates.some((date) => /^\d\d-\d\d-\d\d$/.test(date)))
}

/** The midnight of each of a file's dates. One date such as 13/3/17 settles the order for them all. */
export function resolveDates(dates: readonly string[], given: DateOrder | undefined): number[] {
  const readers = readersOf(dates)
  const inOrder = (order: DateOrder): number[] => readers.map((read) => read(order))
  const [dayFirst, monthFirst] = [inOrder('day-first'), inOrder('month-first')]
  const onlyIn = (one: number[], other: number[]): string | undefined =>
    dates.find((_, i) => !Number.isNaN(one[i]) && Number.isNaN(other[i]))
  if (given) {
    const chosen = inOrder(given)
    const misfit = onlyIn(dayFirst, chosen) ?? onlyIn(monthFirst, chosen)
    if (misfit !== undefined) throw new UserError(`The date ${quoted(misfit)} cannot be read ${given}.`)
    return chosen
  }
  const [byDay, byMonth] = [onlyIn(dayFirst, monthFirst), onlyIn(monthFirst, dayFirst)]
  if (byDay !== undefined && byMonth !== undefined)
    throw new UserError(
      `The dates mix two orders: ${quoted(byDay)} is day first and ${quoted(byMonth)} is month first.`,
    )
  const likely = byMonth === undefined ? dayFirst : monthFirst
  const yearFirst = inOrder('year-first')
  const isSettled = byDay !== undefined || byMonth !== undefined
  const rival = mayBeYearFirst(dates, yearFirst, likely) ? yearFirst : isSettled ? likely : monthFirst
  const open = likely.findIndex((midnight, i) => !Object.is(midnight, rival[i]))
  if (open < 0) return likely
  const options = (Object.keys(NUMERIC_FORMATS) as DateOrder[]).flatMap((order): [string, string][] => {
    const day = DateTime.fromMillis(readers[open](order), {
      zone: 'utc',
      locale: 'en-GB',
    })
    return day.isValid ? [[order, day.toFormat('d MMMM yyyy')]] : []
  })
  const text = `The date order is ambiguous: is ${quoted(dates[open])} day first or ${isSettled ? 'year' : 'month'} first?`
  throw new OpenQuestion('dateOrder', text, Object.fromEntries(options))
}
