/** Dates and times of day as historians write them. */
import { DateTime } from 'luxon'
import { UserError } from '#shared/errors'
import type { Mapping } from '#shared/exchange'
import { OpenQuestion, quoted } from './question'
import type { Cell } from './table'

type DateOrder = NonNullable<Mapping['dateOrder']>

export interface Stamp {
  /** As it is written; empty for a time of day alone. */
  date: string
  /** Since midnight; null for a date alone. */
  milliseconds: number | null
  /** Minutes east of UTC; NaN where none is given. */
  offset: number
}

/** A zone such as CET is passed over: the time stays as it is written. */
const TIME = String.raw`(\d{1,4}):(\d\d)(?::(\d\d)(?:[.,:](\d+))?)? ?(?:([ap])\.? ?m\.?)? ?(?:(z|utc|gmt)|[a-z]{2,3}t)? ?(?:([+-])(\d\d):?(\d\d)?)?`
const WITH_TIME = new RegExp(String.raw`^(?:(.{6,32}?)(?:t|,? +|_))?${TIME}$`, 'i')
const COMPACT = /^((?:19|20)\d{6})[T_ ]?([0-2]\d)([0-5]\d)([0-5]\d)(Z?)$/
const DOTTED_TIME = /(?<=\d) (\d\d?)\.(\d\d)\.(\d\d)$/
const NUMERIC_DATE = /^(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)\.?$/
const NAMED_DATE = /^(?:\d{1,4}[-/. ]*[a-z]{3,9}|[a-z]{3,9}\.? \d\d?)[-/., ]+\d{1,4}$/i
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i

function isDate(text: string): boolean {
  return NUMERIC_DATE.test(text) || NAMED_DATE.test(text.replace(WEEKDAY, ''))
}

export function parseStamp(text: string): Stamp | null {
  const match = WITH_TIME.exec(text)
  if (!match) {
    if (isDate(text)) return { date: text, milliseconds: null, offset: NaN }
    const spelled = text
      .replace(COMPACT, '$1 $2:$3:$4$5')
      .replace(DOTTED_TIME, ' $1:$2:$3')
      .replace(/\s+/g, ' ')
    return spelled === text ? null : parseStamp(spelled)
  }
  const [
    ,
    date = '',
    hour,
    minute,
    second = '0',
    fraction = '0',
    half,
    utc,
    sign,
    zoneHour,
    zoneMinute = '0',
  ] = match
  if (Number(minute) > 59 || Number(second) > 60 || Number(hour) > (half ? 12 : date ? 24 : Infinity))
    return null
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour)
  const seconds = 3600 * hours + 60 * Number(minute) + Number(second) + Number(`0.${fraction}`)
  const offset = sign ? Number(`${sign}1`) * (60 * Number(zoneHour) + Number(zoneMinute)) : utc ? 0 : NaN
  return { date, milliseconds: Math.round(1000 * seconds), offset }
}

export function isStamp(cell: Cell): boolean {
  const stamp = typeof cell === 'string' && parseStamp(cell.trim())
  return Boolean(stamp && (stamp.date === '' || isDate(stamp.date) || /^\d{8}$/.test(stamp.date)))
}

const NUMERIC_FORMATS: Readonly<Record<DateOrder, string>> = {
  'day-first': 'd M yy',
  'month-first': 'M d yy',
  'year-first': 'yy M d',
}
/** These leave no doubt about the order. Luxon's `yy` takes two digits or four. */
const PLAIN_FORMATS = [
  'yyyy M d',
  'yyyyMMdd',
  'd MMM yy',
  'd MMMM yy',
  'MMM d yy',
  'MMMM d yy',
  'yyyy MMM d',
  'dMMMyy',
]

/** Midnight, counted as if it were UTC; NaN where there is no such date. */
function midnightOf(date: string, formats: readonly string[]): number {
  const words = date
    .replace(WEEKDAY, '')
    .replace(/[-/., ]+/g, ' ')
    .trim()
  for (const format of formats) {
    const day = DateTime.fromFormat(words, format, { zone: 'utc', locale: 'en-US' })
    if (day.isValid) return day.toMillis()
  }
  return NaN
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
  const plain = dates.map((date) => (date === '' ? 0 : midnightOf(date, PLAIN_FORMATS)))
  const inOrder = (order: DateOrder): number[] =>
    dates.map((date, i) => (Number.isNaN(plain[i]) ? midnightOf(date, [NUMERIC_FORMATS[order]]) : plain[i]))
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
    const day = DateTime.fromMillis(midnightOf(dates[open], [NUMERIC_FORMATS[order]]), {
      zone: 'utc',
      locale: 'en-GB',
    })
    return day.isValid ? [[order, day.toFormat('d MMMM yyyy')]] : []
  })
  const text = `The date order is ambiguous: is ${quoted(dates[open])} day first or ${isSettled ? 'year' : 'month'} first?`
  throw new OpenQuestion('dateOrder', text, Object.fromEntries(options))
}
