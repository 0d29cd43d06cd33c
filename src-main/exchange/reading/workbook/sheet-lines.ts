/** A sheet's rows as lines of cells, read as a stream. */
import { formatNumber } from '#shared/format'
import { WORKBOOK_LIMITS } from '#shared/limits'
import type { Cell } from '../table'
import { Archive, pastLimit, unreadable, type Attributes, type XmlListener } from './archive'
import type { Book, Sheet } from './book'
import { CellText, unescaped } from './cell-text'

/** Stands for a formula that a program wrote and no spreadsheet has yet worked out. */
const NO_RESULT = 'formula with no result'

/** Line n is the sheet's row n. Each batch comes with the share read so far. */
export async function* linesOf(book: Book, { path }: Sheet): AsyncGenerator<[Cell[][], number]> {
  using archive = await Archive.open(book.file)
  const rows = new Rows(book)
  for await (const done of archive.parse(path, rows)) yield [rows.lines.splice(0), done]
}

class Rows implements XmlListener {
  readonly lines: Cell[][] = []
  private readonly content = new CellText()
  private line: Cell[] = []
  private cell: Attributes = {}
  private hasFormula = false
  /** Counted from 1, as on the screen. */
  private row = 0
  private column = 0
  private lineCount = 0
  private cellCount = 0

  constructor(private readonly book: Book) {}

  open(name: string, attributes: () => Attributes): void {
    if (name === 'c') this.openCell(attributes())
    else if (name === 'row') this.openRow(attributes())
    else if (name === 'f') this.hasFormula = true
    this.content.open(name)
  }

  text(escaped: string): void {
    this.content.text(escaped)
  }

  close(name: string): void {
    if (name === 'c') this.closeCell()
    else if (name === 'row') this.closeRow()
    else this.content.close(name)
  }

  private openRow({ r }: Attributes): void {
    this.row = r === undefined ? this.row + 1 : Number(r)
    this.column = 0
    this.line = []
    if (!(this.row > this.lineCount)) throw unreadable(`row ${this.row} is out of order`)
    if (this.row > WORKBOOK_LIMITS.rows) throw pastLimit(`It has a row ${formatNumber(this.row)}`)
  }

  /** Rows and cells that hold only a format can reach to the sheet's edge, so they wait for one with a value. */
  private closeRow(): void {
    if (this.line.length === 0) return
    while (++this.lineCount < this.row) this.lines.push([])
    this.lines.push(this.line)
    if ((this.cellCount += this.line.length) > WORKBOOK_LIMITS.cells)
      throw pastLimit(`It has more than ${formatNumber(WORKBOOK_LIMITS.cells)} cells`)
  }

  private openCell(cell: Attributes): void {
    this.cell = cell
    this.hasFormula = false
    this.column = cell.r === undefined ? this.column + 1 : columnOf(cell.r)
    if (this.column < 1 || this.column > WORKBOOK_LIMITS.columns)
      throw unreadable(`row ${this.row} has a cell outside the sheet`)
  }

  private closeCell(): void {
    const value = this.valueOf(this.content.take())
    if (value === '') return
    while (this.line.length < this.column - 1) this.line.push('')
    this.line[this.column - 1] = value
  }

  private valueOf(content: string): Cell {
    const { t: type = 'n', s: style = 0 } = this.cell
    if (type === 'inlineStr' || type === 'str') return unescaped(content)
    if (content.trim() === '') return this.hasFormula ? NO_RESULT : ''
    if (type === 'b') return Number(content === '1' || content === 'true')
    const number = Number(content)
    if (type === 'n' && Number.isFinite(number)) return this.book.formats(Number(style))(number)
    // An error such as #N/A, or a date that is already in ISO 8601.
    if (type !== 's') return unescaped(content)
    const text = this.book.textAt(number)
    if (text !== undefined) return text
    throw unreadable(`a text in row ${this.row} is missing`)
  }
}

const BEFORE_A = 'A'.charCodeAt(0) - 1

/** 28 for `AB7`. */
function columnOf(address: string): number {
  let column = 0
  for (let i = 0; address.charCodeAt(i) > BEFORE_A; i++)
    column = 26 * column + address.charCodeAt(i) - BEFORE_A
  return column
}
