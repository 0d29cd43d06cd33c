/** Reads every table in a file. Most files have one, but some have a section for each vessel or each day. */
import { omit } from 'es-toolkit'
import { UserError } from '#shared/errors'
import type { Mapping } from '#shared/exchange'
import { beginsTable, isData, isSectionTitle, readHeader, titleOf, type Column, type Header } from './header'
import { findLayout, type Layout } from './layout'
import { isNumeric } from './numbers'
import { OpenQuestion } from './question'
import { checkSize, Gathered } from './readings'
import { Section } from './section'
import { HEAD_LINES, isBlank, type Cell, type Table } from './table'

class Gatherer {
  readonly gathered = new Gathered()
  private readonly first: Section
  /** Null within a table that is left out. */
  private section: Section | null
  /** The first lines of the next table, until there are enough to work out its layout. */
  private opening: { line: number; lines: Cell[][]; hasData: boolean } | null = null
  /** The last line, if it could be the next table's title. */
  private title: Cell[] | null = null
  private count = 0

  constructor(
    private readonly table: Table,
    header: Header,
    layout: Layout,
    private readonly mapping: Mapping,
  ) {
    this.section = this.first = new Section(header, layout, mapping, table.delimiter, this.gathered)
  }

  take(lines: Cell[][]): void {
    const { header, layout } = this.first
    for (const line of lines) if (++this.count > header.lineCount) this.takeLine(line)
    checkSize(this.count - header.lineCount - 1, layout.perLine ? 1 : header.columns.length - 1)
  }

  private takeLine(line: Cell[]): void {
    const { opening, gathered } = this
    // With no names under it, a title is only a remark among the data.
    if (opening?.lines.length === 1 && isSectionTitle(opening.lines[0]) && isData(line) && this.section)
      this.opening = null
    else if (opening) {
      const isOver = isSectionTitle(line) || (opening.hasData && this.isHeader(line))
      if (!isOver && opening.lines.length < HEAD_LINES) {
        opening.lines.push(line)
        opening.hasData ||= isData(line)
        return
      }
      this.open()
    }
    if (isBlank(line)) return
    const { section, title } = this
    gathered.line = this.count
    this.title = null
    if (section?.read(line)) return
    const isTitled = title !== null && titleOf(title) !== section?.header.title
    if (section?.isRepeatedBy(line) && !isTitled) return
    if (isSectionTitle(line) || this.isHeader(line)) {
      const lines = title && !isSectionTitle(line) ? [title, line] : [line]
      this.opening = { line: this.count + 1 - lines.length, lines, hasData: false }
    } else this.leaveOut(line)
  }

  private isHeader(line: Cell[]): boolean {
    return beginsTable(
      line,
      this.first.layout.blocks[0].time.columns.map(({ heading }) => heading),
    )
  }

  private leaveOut(line: Cell[]): void {
    if (titleOf(line)) this.title = line
    else if (this.section) this.gathered.untimed.note(this.gathered.line, this.section.timeTextOf(line))
  }

  /** Starts on the table whose first lines have been kept. */
  open(): void {
    const { opening, gathered } = this
    if (!opening) return
    this.opening = null
    const { lines, line } = opening
    const section = (this.section = opening.hasData ? this.sectionFor(lines) : null)
    if (!section) {
      if (opening.hasData) gathered.otherTables.note(line, lines[0].join(' '))
      return
    }
    lines.forEach((cells, i) => {
      if (i < section.header.lineCount || isBlank(cells)) return
      gathered.line = line + i
      this.title = null
      if (!section.read(cells)) this.leaveOut(cells)
    })
  }

  /** Null for what is not a record like the first, such as a list of settings or a summary. */
  private sectionFor(lines: Cell[][]): Section | null {
    const { first, mapping, table, gathered } = this
    const found = layoutOf(lines, mapping)
    if (!found) return null
    const { header, layout } = found
    const [{ time, values }] = layout.blocks
    const isKnown = ({ name }: Column): boolean => first.header.columns.some((column) => column.name === name)
    const isReadings = (column: Column): boolean =>
      column.sample.filter(isNumeric).length > (isKnown(column) ? 0 : 1)
    const isRecord = time.kind === first.layout.blocks[0].time.kind && values.some(isReadings)
    return isRecord ? new Section(header, layout, mapping, table.delimiter, gathered) : null
  }
}

function layoutOf(lines: Cell[][], mapping: Mapping): { header: Header; layout: Layout } | null {
  try {
    const header = readHeader(lines, undefined)
    const isNamed = header.columns.some(({ name, heading }) =>
      [name, heading].includes(mapping.timeColumn ?? ''),
    )
    return {
      header,
      layout: findLayout(
        header.columns,
        omit(mapping, isNamed ? ['periodSeconds'] : ['periodSeconds', 'timeColumn']),
      ),
    }
  } catch (error) {
    const canBeAnswered = error instanceof OpenQuestion && error.question.field === 'goodQuality'
    if (error instanceof UserError && !canBeAnswered) return null
    throw error
  }
}

export async function gather(
  table: Table,
  header: Header,
  layout: Layout,
  mapping: Mapping,
  progress: (done: number) => void,
): Promise<Gathered> {
  const gatherer = new Gatherer(table, header, layout, mapping)
  await table.read((lines, done) => {
    gatherer.take(lines)
    progress(done)
  })
  gatherer.open()
  return gatherer.gathered
}
