/** Finds the column names and units among the titles, details and blank lines above a table. */
import { stripVTControlCharacters } from 'node:util'
import { maxBy, range } from 'es-toolkit'
import { UserError } from '#shared/errors'
import { isUnit } from '#shared/units'
import { isNumeric } from './numbers'
import { isStamp } from './stamps'
import { isBlank, textOf, type Cell } from './table'
import { TIME_WORD, UNIT_NAME } from './vocabulary'

export interface Column {
  index: number
  /** As it is written, and then parted into name and unit. */
  heading: string
  name: string
  unit: string
  /** Its cells in the first lines of data, and those of them that are filled. */
  cells: Cell[]
  sample: Cell[]
}

export interface Header {
  columns: Column[]
  /** How many lines come before the data. */
  lineCount: number
  /** How many cells a line of data may have, and which of them are always empty and have no name above them. */
  width: number
  spacers: number[]
  /** The line above the names, if it is a single cell. */
  title: string
}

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

export function mostly({ sample }: Column, test: (cell: Cell) => boolean): boolean {
  const some = sample.slice(0, 100)
  return some.length > 0 && 2 * some.filter(test).length >= some.length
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

export function isData(line: readonly Cell[]): boolean {
  const cells = filled(line)
  return (
    cells.some(isStamp) ||
    (!namesTime(line) && 2 * cells.filter(isNumeric).length >= Math.max(cells.length, 1))
  )
}

/** Empty for a line that has more than one cell, or that holds data. */
export function titleOf(line: readonly Cell[]): string {
  const cells = filled(line)
  return cells.length === 1 && !isData(line) ? cleanName(cells[0]).replace(/^\[(.*)\]$/, '$1') : ''
}

export function isSectionTitle(line: readonly Cell[]): boolean {
  return /^\[.+\]$/.test(textOf(line[0])) && filled(line).length === 1
}

/** Whether a line among data names another table's columns. `times` are the headings over the time so far. */
export function beginsTable(line: readonly Cell[], times: readonly string[]): boolean {
  if (line.some((cell) => isNumeric(cell) || isStamp(cell))) return false
  const names = line.map(cleanName).filter(Boolean)
  return names.length > 1 && names.some((name) => times.includes(name) || TIME_WORD.exec(name)?.[0] === name)
}

function countUnits(line: readonly Cell[]): number {
  const cells = filled(line)
  const isUnitLike = (text: string): boolean =>
    isUnit(text) || /^[([].*[)\]]$|^\p{L}{1,3}[23²³]?\/\p{L}{1,3}[23²³]?$/u.test(text)
  return UNIT_NAME.test((cells[0] ?? '').replace(/:$/, '')) ? cells.length : cells.filter(isUnitLike).length
}

function isUnitsLine(line: readonly Cell[]): boolean {
  const units = countUnits(line)
  return units > 0 && 2 * units >= filled(line).length - 1
}

/** Below the names, one known unit is enough, unless the line is one of descriptions. */
function mayHoldUnits(line: readonly Cell[]): boolean {
  return isUnitsLine(line) || (countUnits(line) > 0 && !filled(line).some((text) => / \S+ /.test(text)))
}

/** Details above the names may hold a stamp or a number, but several readings in a row have begun the data. */
function findFirstReading(head: readonly Cell[][]): number {
  const firstOf = (count: number, isReading: (line: readonly Cell[]) => boolean): number =>
    head.findIndex((_, i) => range(i, i + count).every((k) => isReading(head[k] ?? [])))
  const stampFirst = firstOf(2, (line) => isStamp(line[0] ?? '') && line.some(isNumeric))
  if (stampFirst >= 0) return stampFirst
  const isNumbers = (line: readonly Cell[]): boolean =>
    filled(line).length > 1 && filled(line).every(isNumeric)
  return firstOf(3, (line) => isNumbers(line) || (line.some(isStamp) && line.some(isNumeric)))
}

/** The line with the most different words over the data, which titles, group names and units lack. */
function findNamesLine(head: readonly Cell[][]): number {
  const begun = findFirstReading(head)
  const lines = head.slice(0, begun >= 0 ? begun + 2 : SEARCHED_LINES)
  const lastData = lines.findLastIndex(isData)
  const width = lastData < 0 ? Infinity : Math.max(...lines.filter(isData).map((line) => line.length))
  const merit = (i: number): number =>
    new Set(filled(lines[i].slice(0, width))).size +
    (namesTime(lines[i]) ? 1.5 : 0) +
    (lines.slice(i + 1, i + 2).some(isBlank) ? -0.2 : 0) +
    (isUnitsLine(lines[i]) ? -1 : 0)
  const candidates = range(begun >= 0 ? begun : lastData < 0 ? lines.length : lastData).filter(
    (i) => !isData(lines[i]) && !isBlank(lines[i]),
  )
  // The tables of settings in earlier sections have names too.
  const opens = (i: number): boolean =>
    isSectionTitle(lines[i]) ||
    /^[*=-]{3}/.test(titleOf(lines[i])) ||
    (i > 0 && isBlank(lines[i - 1]) && titleOf(lines[i]) !== '')
  const lastNames = candidates.findLast((i) => filled(lines[i]).length > 1) ?? 0
  const opening = candidates.findLast((i) => i < lastNames && opens(i)) ?? -1
  return (
    maxBy(
      candidates.filter((i) => i > opening),
      merit,
    ) ?? -1
  )
}

/** Some loggers put an empty field in every line of data, but not among the names. */
function findSpacers(names: readonly Cell[], data: readonly Cell[][]): number[] {
  const widthOf = (line: readonly Cell[]): number => line.findLastIndex(textOf) + 1
  const width = Math.max(...data.map(widthOf))
  if (width <= widthOf(names)) return []
  const empty = range(width).filter((index) => data.every((line) => textOf(line[index]) === ''))
  // A line that was cut at its decimal commas is too long as well, but then no number has a mark left.
  const hasMarks = data.some((line) => line.some((cell) => /[.,]/.test(textOf(cell)) && isNumeric(cell)))
  const areAllNamed = filled(names).length === widthOf(names) && empty.length === width - widthOf(names)
  return hasMarks && areAllNamed ? empty : []
}

function withSpacers(line: readonly Cell[], spacers: readonly number[]): readonly Cell[] {
  return spacers.reduce((cells, index) => cells.toSpliced(index, 0, ''), line)
}

export function readHeader(head: readonly Cell[][], headerLine: number | undefined): Header {
  if (head.every(isBlank)) throw new UserError('It is empty.')
  const at = headerLine === undefined ? findNamesLine(head) : headerLine - 1
  const startsData = (line: readonly Cell[]): boolean =>
    isData(line) || (line.some(isNumeric) && !isUnitsLine(line))
  const lineCount = head.findIndex((line, i) => i > at && startsData(line))
  if (lineCount < 0)
    throw new UserError('It has no lines of data, with commas, semicolons or tabs between their numbers.')
  const end = head.findIndex(
    (line, i) =>
      i > lineCount &&
      ((isSectionTitle(line) && !isData(head[i + 1] ?? [])) ||
        beginsTable(line, filled(head[at] ?? []).slice(0, 1))),
  )
  const data = head.slice(lineCount, end < 0 ? undefined : end).filter((line) => !isBlank(line))
  const spacers = at < 0 ? [] : findSpacers(head[at], data)
  const names = withSpacers(head[at] ?? [], spacers)
  const unitsLine = maxBy(head.slice(at + 1, lineCount).filter(mayHoldUnits), countUnits) ?? []
  const units = unitsLine.length > names.length - spacers.length ? unitsLine : withSpacers(unitsLine, spacers)
  const width = at < 0 ? Math.max(...data.map((line) => line.length)) : names.length
  const columns = range(width).map((index): Column => {
    const heading = cleanName(names[index]) || standInName(index)
    const [, name = heading, unit = ''] = /^(.+?) ?[([（]([^()[\]]*)[)\]）]$/.exec(heading) ?? []
    const ownUnit = cleanName(units[index])
      .replace(/^[([](.*)[)\]]$/, '$1')
      .replace(/^-$/, '')
    const cells = data.map((line) => line[index] ?? '')
    return {
      index,
      heading,
      cells,
      sample: cells.filter((cell) => textOf(cell) !== ''),
      ...(ownUnit && !isUnit(unit) ? { name: heading, unit: ownUnit } : { name, unit: unit.trim() }),
    }
  })
  const used = columns.filter(({ index, sample }) => sample.length > 0 || textOf(names[index]) !== '')
  tellApart(used, head[at - 1] ?? [])
  const title = titleOf(head.slice(0, Math.max(at, 0)).findLast((line) => !isBlank(line)) ?? [])
  return { columns: used, lineCount, width: Math.max(...used.map(({ index }) => index + 1)), spacers, title }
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
