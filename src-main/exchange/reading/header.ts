/** Finds the column names and units among the titles, details and blank lines above a table. */
import { stripVTControlCharacters } from 'node:util'
import { maxBy, range } from 'es-toolkit'
import { UserError } from '#shared/errors'
import { isUnit } from '#shared/units'
import { isNumeric } from './numbers'
import { isStamp } from './stamps'
import { isBlank, textOf, type Cell } from './table'

export interface Column {
  index: number
  /** As it is written, and then parted into name and unit. */
  heading: string
  name: string
  unit: string
  /** Its filled cells in the first lines of data. */
  sample: Cell[]
}

export interface Header {
  columns: Column[]
  /** How many lines come before the data. */
  lineCount: number
}

const TIME_WORD = /^(date|time|date ?[/&_-]? ?time|time ?stamp|zeit|datum|fecha|hora)\b/i
const SEARCHED_LINES = 200

/** Text as a person sees it, without the apostrophe that keeps a spreadsheet from taking it for a formula. */
export function cleanName(cell: Cell | undefined): string {
  return stripVTControlCharacters(textOf(cell))
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^"(.*)"$/, '$1')
    .replace(/^'(?=[=+\-@])/, '')
    .trim()
}

export function isUnnamed({ heading, index }: Column): boolean {
  return heading === standInName(index)
}

function standInName(index: number): string {
  return `Column ${index + 1}`
}

function filled(line: readonly Cell[]): string[] {
  return line.map(textOf).filter(Boolean)
}

function namesTime(line: readonly Cell[]): boolean {
  return filled(line).some((text) => TIME_WORD.test(text))
}

function isData(line: readonly Cell[]): boolean {
  const cells = filled(line)
  return (
    cells.some(isStamp) ||
    (!namesTime(line) && 2 * cells.filter(isNumeric).length >= Math.max(cells.length, 1))
  )
}

function isUnitsLine(line: readonly Cell[]): boolean {
  const cells = filled(line)
  const units = cells.filter((text) => isUnit(text) || /^[([].*[)\]]$/.test(text))
  return (
    /^(eng\w*\.? ?)?units?:?$/i.test(cells[0] ?? '') ||
    (units.length > 0 && 2 * units.length >= cells.length - 1)
  )
}

/** The line with the most different words over the data, which titles, group names and units lack. */
function findNamesLine(head: readonly Cell[][]): number {
  const lines = head.slice(0, SEARCHED_LINES)
  const lastData = lines.findLastIndex(isData)
  const width = lastData < 0 ? Infinity : Math.max(...lines.filter(isData).map((line) => line.length))
  const merit = (i: number): number =>
    new Set(filled(lines[i].slice(0, width))).size +
    (namesTime(lines[i]) ? 1.5 : 0) +
    (lines.slice(i + 1, i + 2).some(isBlank) ? -0.2 : 0) +
    (isUnitsLine(lines[i]) ? -1 : 0)
  // Details above the names may hold a stamp or a number, but two readings in a row have begun the data.
  const isReading = (line: readonly Cell[] = []): boolean => isStamp(line[0] ?? '') && line.some(isNumeric)
  const begun = lines.findIndex((line, i) => isReading(line) && isReading(lines[i + 1]))
  const candidates = range(begun >= 0 ? begun : lastData < 0 ? lines.length : lastData).filter(
    (i) => !isData(lines[i]) && !isBlank(lines[i]),
  )
  return maxBy(candidates, merit) ?? -1
}

export function readHeader(head: readonly Cell[][], headerLine: number | undefined): Header {
  if (head.every(isBlank)) throw new UserError('It is empty.')
  const at = headerLine === undefined ? findNamesLine(head) : headerLine - 1
  const startsData = (line: readonly Cell[]): boolean =>
    isData(line) || (line.some(isNumeric) && !isUnitsLine(line))
  const lineCount = head.findIndex((line, i) => i > at && startsData(line))
  if (lineCount < 0)
    throw new UserError('It has no lines of data, with commas, semicolons or tabs between their numbers.')
  const data = head.slice(lineCount)
  const names = head[at] ?? []
  const units = head.slice(at + 1, lineCount).find(isUnitsLine) ?? []
  const width = at < 0 ? Math.max(...data.map((line) => line.length)) : names.length
  const columns = range(width).map((index): Column => {
    const heading = cleanName(names[index]) || standInName(index)
    const [, name = heading, unit = ''] = /^(.+?) ?[([（]([^()[\]]*)[)\]）]$/.exec(heading) ?? []
    const ownUnit = cleanName(units[index])
      .replace(/^[([](.*)[)\]]$/, '$1')
      .replace(/^-$/, '')
    const sample = data.map((line) => line[index]).filter((cell) => textOf(cell) !== '')
    return {
      index,
      heading,
      sample,
      ...(ownUnit && !isUnit(unit) ? { name: heading, unit: ownUnit } : { name, unit: unit.trim() }),
    }
  })
  const used = columns.filter(({ index, sample }) => sample.length > 0 || textOf(names[index]) !== '')
  tellApart(used, head[at - 1] ?? [])
  return { columns: used, lineCount }
}

/** Columns that share a name take their whole heading, then the group named above them, then a number. */
function tellApart(columns: Column[], groups: readonly Cell[]): void {
  const groupOf = ({ index }: Column): string => cleanName(groups.slice(0, index + 1).findLast(textOf))
  const renamings = [
    (column: Column): string => column.heading,
    (column: Column): string =>
      filled(groups).length > 1 ? `${groupOf(column)} ${column.name}`.trim() : column.name,
    (column: Column): string => `${column.name} #${column.index + 1}`,
  ]
  for (const rename of renamings) {
    for (const namesakes of Map.groupBy(columns, ({ name }) => name).values())
      if (namesakes.length > 1) for (const column of namesakes) column.name = rename(column)
  }
}
