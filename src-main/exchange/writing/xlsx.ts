/** An xlsx workbook, packed as its rows are read, so that memory stays flat. */
import { Readable, type PassThrough } from 'node:stream'
import { ZipFile } from 'yazl'
import { UserError } from '#shared/errors'
import { formatNumber } from '#shared/format'
import { WORKBOOK_LIMITS } from '#shared/limits'
import { SHEETS } from '../export-format'
import type { ExportTable, Notes, Sheets } from './export-table'
import { fixedParts, sheetPath } from './xlsx-parts'
import { clockCell, numberCell, sheetXml, textCell, type CellXml } from './xlsx-sheet'

/** Digits pack little better at higher levels, which take several times as long. */
const COMPRESSION_LEVEL = 2

export function workbookPieces(table: ExportTable, notes: Notes): AsyncIterable<Uint8Array> {
  refuseTooLarge(table, notes)
  const samples = sheetXml(table.headings.length, sampleRows(table))
  return packed(new Map([[SHEETS.samples, samples], ...sheetsXml(notes)]))
}

export function sheetsPieces(sheets: Sheets): AsyncIterable<Uint8Array> {
  return packed(new Map(sheetsXml(sheets)))
}

function sheetsXml(sheets: Sheets): [string, Iterable<string>][] {
  const cellOf = (value: string | number): CellXml =>
    typeof value === 'number' ? numberCell(value) : textCell(value)
  return Object.entries(sheets).map(([name, lines]) => [
    name,
    sheetXml(lines[0].length, [lines.map((line) => line.map(cellOf))]),
  ])
}

function packed(sheets: ReadonlyMap<string, Iterable<string>>): AsyncIterable<Uint8Array> {
  const zip = new ZipFile()
  const output = zip.outputStream as PassThrough
  const fail = (error: Error): unknown => output.destroy(error)
  zip.on('error', fail)
  for (const [path, xml] of fixedParts([...sheets.keys()])) zip.addBuffer(Buffer.from(xml), path)
  for (const [i, xml] of [...sheets.values()].entries())
    zip.addReadStreamLazy(sheetPath(i), { compressionLevel: COMPRESSION_LEVEL }, (give) =>
      give(null, Readable.from(xml, { objectMode: false }).on('error', fail)),
    )
  zip.end()
  return output
}

function refuseTooLarge({ rowCount, headings }: ExportTable, notes: Notes): void {
  const { rows, writtenCells } = WORKBOOK_LIMITS
  const longest = Math.max(rowCount + 1, ...Object.values(notes).map(({ length }) => length))
  if (longest <= rows && rowCount * headings.length <= writtenCells) return
  throw new UserError(
    `This is too much for a workbook, which takes ${formatNumber(rows - 1)} rows and ${formatNumber(writtenCells)} values. Choose fewer tags or a shorter time, or export it as CSV.`,
  )
}

function* sampleRows({ headings, batches, clock }: ExportTable): Generator<Iterable<CellXml[]>> {
  const cellOf = (value: number, column: number): CellXml =>
    column === 0 && clock ? clockCell(clock(value)) : numberCell(value)
  yield [headings.map(textCell)]
  for (const rows of batches) yield rows.values().map((row) => Array.from(row, cellOf))
}
