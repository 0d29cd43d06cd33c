/** One sheet of an xlsx workbook, read as a stream. */
import { SHEETS } from '../export-format'
import { isNumeric } from './numbers'
import { OpenQuestion } from './question'
import { HEAD_LINES, type Cell, type Table } from './table'
import { openBook, type Book, type Sheet } from './workbook/book'
import { linesOf } from './workbook/sheet-lines'

export async function openSheetTable(file: string, name: string | undefined): Promise<Table> {
  const book = await openBook(file)
  const sheet = name === undefined ? await sheetOfNumbers(book) : sheetNamed(book, name)
  const head = await headOf(book, sheet)
  const width = Math.max(0, ...head.map(({ length }) => length))
  // A sheet leaves out the empty cells that end a row, where a text file would have them.
  const filled = (lines: Cell[][]): Cell[][] => {
    for (const line of lines) while (line.length < width) line.push('')
    return lines
  }
  return {
    head: filled(head),
    delimiter: null,
    async read(take) {
      for await (const [lines, done] of linesOf(book, sheet)) take(filled(lines), done)
    },
  }
}

async function headOf(book: Book, sheet: Sheet): Promise<Cell[][]> {
  const head: Cell[][] = []
  for await (const [lines] of linesOf(book, sheet))
    if (head.push(...lines.slice(0, HEAD_LINES - head.length)) === HEAD_LINES) break
  return head
}

function sheetNamed({ sheets }: Book, name: string): Sheet {
  const sheet = sheets.find((each) => each.name === name)
  if (!sheet) throw whichOf(sheets, `There is no sheet "${name}".`)
  return sheet
}

async function sheetOfNumbers(book: Book): Promise<Sheet> {
  const found: Sheet[] = []
  for (const sheet of book.sheets) {
    if (sheet.name === SHEETS.about || sheet.name === SHEETS.events) continue
    if ((await headOf(book, sheet)).filter((line) => line.some(isNumeric)).length > 1) found.push(sheet)
  }
  if (found.length > 1) throw whichOf(found, 'Several sheets hold numbers.')
  return found.at(0) ?? book.sheets[0]
}

function whichOf(sheets: readonly Sheet[], trouble: string): OpenQuestion {
  const choices = Object.fromEntries(sheets.map(({ name }) => [name, name]))
  return new OpenQuestion('sheet', `${trouble} Which is the record?`, choices)
}
