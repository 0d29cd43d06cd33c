/** A column of times of day, in whatever form, spelled as 21:30:00. */
import { formatClock } from '#shared/format'
import { dateFieldOf, type DateField } from './calendar-words'
import type { Column } from './header'
import { isNumeric } from './numbers'
import { textOf, type Cell } from './table'

/** Some columns, and what a line says in them. */
export interface Clock {
  columns: Column[]
  textOf(line: readonly Cell[]): string
}

export function fromColumn(column: Column, spell = (text: string): string => text): Clock {
  return { columns: [column], textOf: (line) => spell(textOf(line[column.index])) }
}

/** Without a spreadsheet's day zero before it, or the end of its hour after it, which would pass for an offset. */
export function timeOfDay(column: Column): Clock {
  return fromColumn(column, (text) =>
    text
      .replace(/^\S*(1899|1900|1904)\S*?[T ](?=\d\d?:)/, '')
      .replace(/^(\d\d?:\d\d) ?[-–] ?\d\d?:\d\d$/, '$1'),
  )
}

/** The hour, with any columns of minutes and seconds; or 2130, 213000, 21.30, 21.5 or a share of the day. */
export function numberedTime(column: Column, columns: readonly Column[]): Clock | undefined {
  const texts = column.sample.filter(isNumeric).map(textOf)
  if (2 * texts.length <= column.sample.length) return undefined
  const all = (pattern: RegExp): boolean => texts.every((text) => pattern.test(text))
  if (all(/^([01]?\d|2[0-4])$/)) return fromHours(column, columns)

  const fits = (text: string, length: number): boolean =>
    text.length <= length && /^([01]\d|2[0-4])([0-5]\d)+$/.test(text.padStart(length, '0'))
  const digits = [4, 6].find((length) => texts.every((text) => fits(text, length)))
  if (digits)
    return fromColumn(column, (text) =>
      /^\d+$/.test(text) ? text.padStart(digits, '0').replace(/\d\d(?=\d)/g, '$&:') : text,
    )

  const numbers = texts.map(numberIn)
  if (!numbers.every((value) => value >= 0 && value <= 24)) return undefined
  const isDecimal = all(/^\d+([.,](0*|50?|[27]5))?$/) || texts.some((text) => /[.,][6-9]/.test(text))
  const hoursInOne = numbers.every((value) => value <= 1) ? 24 : isDecimal ? 1 : undefined
  if (hoursInOne) return fromColumn(column, (text) => spellHours(hoursInOne * numberIn(text)) ?? text)
  return all(/^\d\d?[.,][0-5]\d$/) ? fromColumn(column, (text) => text.replace(/[.,]/, ':')) : undefined
}

function fromHours(hour: Column, columns: readonly Column[]): Clock {
  const after = ({ index }: Column, field: DateField, letter: RegExp): Column | undefined =>
    columns.find(
      (each) => each.index === index + 1 && (dateFieldOf(each.name) === field || letter.test(each.name)),
    )
  const minute = after(hour, 'minute', /^mm?$/i)
  const parts = [hour, minute, minute && after(minute, 'second', /^s$/i)]
  return {
    columns: parts.filter((part) => part !== undefined),
    textOf: (line) =>
      parts.map((part) => (part ? textOf(line[part.index]).replace(/^\d(?!\d)/, '0$&') : '00')).join(':'),
  }
}

function numberIn(text: string): number {
  return Number(text.replace(',', '.') || NaN)
}

function spellHours(hours: number): string | undefined {
  return Number.isNaN(hours) ? undefined : formatClock(Math.round(3600 * hours), true)
}
