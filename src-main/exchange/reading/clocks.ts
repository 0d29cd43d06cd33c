/** Finds the columns that tell the plant's clock, whole or in parts, and joins the parts into stamps. */
import { memoize } from 'es-toolkit'
import { DateTime } from 'luxon'
import { UserError } from '#shared/errors'
import { dateFieldOf, type DateField } from './calendar-words'
import { COMPACT_DATE } from './dates'
import { mostly, type Column } from './header'
import { isNumeric } from './numbers'
import { OpenQuestion, quoted } from './question'
import { isStamp, parseStamp } from './stamps'
import { textOf } from './table'
import { fromColumn, numberedTime, timeOfDay, type Clock } from './time-of-day'
import { CLOCK_NAME, DATE_NAME, REMARK_NAME, TIME_WORD } from './vocabulary'

/** A spreadsheet writes a duration, or a time of day, as a date near its day zero. */
const DAY_ZERO = /(?<!\d)(1899|1900|1904)(?!\d)/

function joined(date: Clock, time: Clock | undefined): Clock {
  if (!time) return date
  return {
    columns: [...date.columns, ...time.columns],
    textOf: (line) => `${date.textOf(line).replace(/[T ]0?0:00(:00)?$/, '')} ${time.textOf(line)}`.trim(),
  }
}

/** What a column's stamps hold. A workbook writes a date alone as its midnight. */
function partsOf({ sample }: Column): 'date' | 'time' | 'both' {
  const stamps = sample.flatMap((cell) => parseStamp(textOf(cell)) ?? [])
  if (stamps.every(({ date }) => date === '' || DAY_ZERO.test(date))) return 'time'
  return stamps.every(({ milliseconds }) => !milliseconds) ? 'date' : 'both'
}

/** `chosen` is the column that the user has named as the time. */
export function findClocks(columns: readonly Column[], chosen: Column | undefined): Clock[] {
  const stamped = columns.filter((column) => mostly(column, isStamp))
  // 21.30.00 passes for a date.
  const dotted = stamped.filter(
    (column) =>
      stamped.length > 1 &&
      CLOCK_NAME.test(column.name) &&
      mostly(column, (cell) => /^\d\d?\.\d\d\.\d\d$/.test(textOf(cell))),
  )
  const times = stamped.filter((column) => dotted.includes(column) || partsOf(column) === 'time')
  const compact = columns.filter(
    (column) => DATE_NAME.test(column.name) && mostly(column, (cell) => COMPACT_DATE.test(textOf(cell))),
  )
  const dated = [...compact, ...stamped.filter((column) => !times.includes(column))]
  const unpaired = [...times]
  const completed = (date: Clock): Clock => {
    const time = unpaired.shift()
    const others = columns.filter((column) => !stamped.includes(column) && !date.columns.includes(column))
    return joined(date, time ? timeOfDay(time) : findOtherTime(date, others, chosen))
  }
  if (dated.length > 0)
    return dated.map((column) =>
      partsOf(column) === 'both' ? fromColumn(column) : completed(fromColumn(column)),
    )
  const inFields = findDateInFields(columns)
  return inFields
    ? [completed(inFields)]
    : times.map((column) =>
        DAY_ZERO.test(textOf(column.sample[0])) ? fromColumn(column) : timeOfDay(column),
      )
}

function columnFor(field: DateField, columns: readonly Column[]): Column | undefined {
  return columns.find(({ name }) => dateFieldOf(name) === field)
}

/** A year, a month and a day, each in a column of its own. */
function findDateInFields(columns: readonly Column[]): Clock | undefined {
  const year = columnFor(
    'year',
    columns.filter((column) => mostly(column, (cell) => /^(19|20)?\d\d$/.test(textOf(cell)))),
  )
  const [month, day] = year ? [columnFor('month', columns), columnFor('day', columns)] : []
  if (!year) return undefined
  if (!month || !day) return findDayOfYear(year, columns)
  return {
    columns: [year, month, day],
    textOf: (line) =>
      [year, month, day]
        .map(({ index }) => textOf(line[index]))
        .join('-')
        .replace(/^(?=\d\d-)/, '20')
        .replace(/^--$/, ''),
  }
}

function findDayOfYear(year: Column, columns: readonly Column[]): Clock | undefined {
  const day = columns.find(({ name }) => /^(doy|j ?day|julian.?day|day.?of.?year)$/i.test(name))
  if (!day) return undefined
  const dateOf = memoize(
    (text: string): string =>
      DateTime.fromFormat(text, 'yyyy o', { zone: 'utc', locale: 'en' }).toISODate() ?? text,
  )
  return {
    columns: [year, day],
    textOf: (line) => dateOf(`${textOf(line[year.index])} ${textOf(line[day.index])}`),
  }
}

/** A time of day that is not written like one. Without it, a day's rows would be given times that they never had. */
function findOtherTime(
  date: Clock,
  columns: readonly Column[],
  chosen: Column | undefined,
): Clock | undefined {
  const days = date.columns[0].cells.map((_, row) => date.columns.map(({ cells }) => cells[row]).join())
  const sharesDays = days.some((day, row) => day === days[row - 1] || day === '')
  const isNamed = ({ name }: Column): boolean =>
    CLOCK_NAME.test(name) || dateFieldOf(name) === 'hour' || (date.columns.length > 1 && /^h$/i.test(name))
  const garbled = columns.find((column) => mostly(column, (cell) => /\d:\d\d/.test(textOf(cell))))
  if (garbled && (sharesDays || isNamed(garbled))) throw unreadableTime(garbled)
  // With a row a day, "Time" may be how long the mill ran.
  if (!sharesDays) {
    const hhmm = columns.find(
      (each) => isNamed(each) && each.sample.every((cell) => /^\d{4}$/.test(textOf(cell))),
    )
    return hhmm && numberedTime(hhmm, columns)
  }
  const named = columns.find((column) => column.sample.length > 0 && (column === chosen || isNamed(column)))
  const numbered = named && numberedTime(named, columns)
  if (numbered) return numbered
  const worded =
    named ??
    columns.find((column) => TIME_WORD.test(column.name) && mostly(column, (cell) => !isNumeric(cell)))
  if (worded) throw unreadableTime(worded)
  const next = columns.find(({ index }) => index === Math.max(...date.columns.map((each) => each.index)) + 1)
  if (
    chosen ||
    !next ||
    REMARK_NAME.test(next.name) ||
    !runsThroughEachDay(next, days) ||
    !numberedTime(next, columns)
  )
    return undefined
  const { name } = date.columns[0]
  throw new OpenQuestion(
    'timeColumn',
    `Several rows share each date. Is ${quoted(next.name)} their time of day?`,
    {
      [next.name]: `Yes, ${next.name} is the time of day`,
      [name]: `No, there is only ${name}: spread each day's rows evenly over it`,
    },
  )
}

function runsThroughEachDay({ cells, sample }: Column, days: readonly string[]): boolean {
  const steps = cells.flatMap((cell, row) =>
    days[row] === days[row - 1] ? Number(cell) - Number(cells[row - 1]) : [],
  )
  return (
    sample.every((cell) => /^\d+$/.test(textOf(cell))) &&
    steps.some((step) => step > 0) &&
    steps.every((step) => step >= 0)
  )
}

export function unreadableTime({ name, sample }: Column, otherwise?: string): UserError {
  return new UserError(
    `${quoted(textOf(sample[0]))} in the column ${quoted(name)} is not a known form of time. Write it like 2024-03-13 06:00:00${otherwise ? `, or ${otherwise}` : ''}.`,
  )
}
