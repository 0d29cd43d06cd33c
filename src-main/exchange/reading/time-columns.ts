/** Finds the columns that say when, and what their numbers count. */
import { TIME_UNIT_LABELS, type Mapping, type TimeUnit } from '#shared/exchange'
import { conversionFactor } from '#shared/units'
import { findClocks, unreadableTime } from './clocks'
import { mostly, type Column } from './header'
import { isNumeric } from './numbers'
import { OpenQuestion, quoted } from './question'
import { textOf } from './table'
import type { Clock } from './time-of-day'
import { CLOCK_NAME, TIME_WORD } from './vocabulary'

export type TimeSource =
  | ({ kind: 'stamps' } & Clock)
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

function isNamedTime(column: Column): boolean {
  return TIME_NAME.test(wordsOf(column)) || CLOCK_NAME.test(column.name)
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
  return rises && (isLikelyFirst || (isNamedTime(column) && column.name !== 'T'))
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
  const chosen = columns.find(({ name, heading }) => timeColumn === name || timeColumn === heading)
  if (timeColumn !== undefined && !chosen)
    throw whichTime(columns, `There is no column ${quoted(timeColumn)}.`)
  const stamps = findClocks(columns, chosen).map((clock): TimeSource => ({ kind: 'stamps', ...clock }))
  if (chosen) {
    const stamp = stamps.find((source) => source.columns.includes(chosen))
    if (!stamp && !mostly(chosen, isNumeric)) throw unreadableTime(chosen)
    return stamp ? [stamp] : counting(chosen)
  }
  if (stamps.length > 0) return stamps
  if (periodSeconds !== undefined) return [{ kind: 'period', columns: [], seconds: periodSeconds }]
  const numeric = columns.filter(countsTime)
  if (numeric.length > 1) throw whichTime(numeric, 'Several columns could be the time.')
  if (numeric.length === 1) return counting(numeric[0])
  const unreadable = columns.find((column) =>
    mostly(column, (cell) =>
      isNamedTime(column) || TIME_WORD.test(column.name) ? !isNumeric(cell) : /\d:\d\d/.test(textOf(cell)),
    ),
  )
  if (unreadable) throw unreadableTime(unreadable, 'give --period-seconds')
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
