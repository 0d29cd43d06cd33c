/** Finds the columns that say when, and what their numbers count. */
import { UserError } from '#shared/errors'
import { TIME_UNIT_LABELS, type Mapping, type TimeUnit } from '#shared/exchange'
import { conversionFactor } from '#shared/units'
import type { Column } from './header'
import { isNumeric } from './numbers'
import { OpenQuestion, quoted } from './question'
import { isStamp, parseStamp } from './stamps'
import { textOf, type Cell } from './table'

export type TimeSource =
  /** One column, or a date and a time of day. */
  | { kind: 'stamps'; columns: Column[] }
  | { kind: 'numbers'; columns: Column[]; unit: TimeUnit }
  | { kind: 'period'; columns: Column[]; seconds: number }

const TIME_NAME =
  /^(t|ts|age|zeit|hours|hrs|minutes|seconds|days|(elapsed|epoch|unix)\b.*|((run|batch|process|culture|sample) ?)?(date|time|date ?time|time ?stamp)( (in )?\w+)?|t (h|s|min|ms))$/

function wordsOf({ name }: Column): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_,/]+/g, ' ')
    .toLowerCase()
}

export function mostly({ sample }: Column, test: (cell: Cell) => boolean): boolean {
  const some = sample.slice(0, 100)
  return some.length > 0 && 2 * some.filter(test).length >= some.length
}

/** What a column's stamps hold. A workbook writes a date alone as its midnight. */
function partsOf({ sample }: Column): 'date' | 'time' | 'both' {
  const stamps = sample.flatMap((cell) => parseStamp(textOf(cell)) ?? [])
  if (stamps.every(({ date }) => date === '')) return 'time'
  return stamps.every(({ milliseconds }) => !milliseconds) ? 'date' : 'both'
}

function stampSources(columns: readonly Column[]): TimeSource[] {
  const stamped = columns.filter((column) => mostly(column, isStamp))
  const times = stamped.filter((column) => partsOf(column) === 'time')
  const compactDates = columns.filter(
    (each) => /date/i.test(each.name) && mostly(each, (cell) => /^(19|20)\d{6}$/.test(textOf(cell))),
  )
  const dated = [...compactDates, ...stamped.filter((column) => !times.includes(column))].map((column) => {
    const time = partsOf(column) !== 'both' || compactDates.includes(column) ? times.shift() : undefined
    return time ? [column, time] : [column]
  })
  return (dated.length > 0 ? dated : times.map((column) => [column])).map((parts) => ({
    kind: 'stamps',
    columns: parts,
  }))
}

function numbersOf({ sample }: Column): number[] {
  return sample.map((cell) => Number(textOf(cell).replace(',', '.'))).filter(Number.isFinite)
}

/** A name such as "T" or "Age" may as well be a measurement's, so all but the plainest need rising numbers. */
function countsTime(column: Column): boolean {
  if (!mostly(column, isNumeric)) return false
  const words = wordsOf(column)
  if (/^(time|(time|t) ?stamp|date ?time|epoch.*|elapsed.*)$/.test(words)) return true
  const numbers = numbersOf(column)
  const falls = numbers.filter((value, i) => value < numbers[i - 1]).length
  const rises = numbers[numbers.length - 1] > numbers[0] && falls <= 0.1 * numbers.length
  const isLikelyFirst =
    column.index === 0 &&
    (conversionFactor(column.unit || words, 's') !== null || (numbers[0] > 3e11 && numbers[0] < 5e12))
  return rises && (isLikelyFirst || (TIME_NAME.test(words) && column.name !== 'T'))
}

function unitOf(column: Column): TimeUnit {
  const numbers = numbersOf(column)
  const within = (low: number, high: number): boolean => numbers.every((value) => value > low && value < high)
  if (within(3e11, 5e12)) return 'epoch-ms'
  if (within(3e8, 5e9)) return 'epoch-s'
  const spelled = column.unit || (wordsOf(column).split(' ').at(-1) ?? '')
  const stated = (['ms', 's', 'min', 'h', 'd'] as const).find((unit) => conversionFactor(spelled, unit) === 1)
  if (stated) return stated
  if (
    within(25_000, 75_000) &&
    (/date|stamp/i.test(column.name) || Math.abs(numbers[1] - numbers[0]) < 0.05) &&
    !/elapsed/i.test(column.name)
  )
    return 'spreadsheet'
  const text = `The time column ${quoted(column.name)} holds plain numbers, such as ${textOf(column.sample.at(-1))}. What do they count?`
  throw new OpenQuestion('timeUnit', text, TIME_UNIT_LABELS)
}

/** Every way in which the file says when. A clock outranks elapsed time, which is then kept as a tag. */
export function findTimeSources(columns: readonly Column[], mapping: Mapping): TimeSource[] {
  const { timeColumn, timeUnit, periodSeconds } = mapping
  const counting = (column: Column): TimeSource[] => [
    { kind: 'numbers', columns: [column], unit: timeUnit ?? unitOf(column) },
  ]
  const stamps = stampSources(columns)
  if (timeColumn !== undefined) {
    const chosen = columns.find(({ name, heading }) => timeColumn === name || timeColumn === heading)
    if (!chosen) throw whichTime(columns, `There is no column ${quoted(timeColumn)}.`)
    const stamp = stamps.find((source) => source.columns.includes(chosen))
    return stamp ? [stamp] : counting(chosen)
  }
  if (periodSeconds !== undefined && stamps.length === 0)
    return [{ kind: 'period', columns: [], seconds: periodSeconds }]
  if (stamps.length > 0) return stamps
  const named = columns.filter((column) => TIME_NAME.test(wordsOf(column)))
  const numeric = columns.filter(countsTime)
  if (numeric.length > 1) throw whichTime(numeric, 'Several columns could be the time.')
  if (numeric.length === 1) return counting(numeric[0])
  const unreadable = named.find((column) => column.sample.length > 0 && !mostly(column, isNumeric))
  if (unreadable) {
    throw new UserError(
      `${quoted(textOf(unreadable.sample[0]))} in the column ${quoted(unreadable.name)} is not a known form of time. Write it like 2024-03-13 06:00:00, or give --period-seconds.`,
    )
  }
  throw new OpenQuestion(
    'periodSeconds',
    'No time column was found. What is the sample period, in seconds between rows?',
  )
}

export function whichTime(columns: readonly Column[], trouble: string): OpenQuestion {
  const options = columns
    .slice(0, 12)
    .map(({ name, sample }): [string, string] => [name, `${name}: ${textOf(sample[0])}`])
  return new OpenQuestion('timeColumn', `${trouble} Which column is the time?`, Object.fromEntries(options))
}
