import writeWorkbook, { type Cell } from 'write-excel-file/node'
import { UserError } from '#shared/errors'
import { EXCHANGE_LIMITS } from '#shared/exchange'
import { formatNumber } from '#shared/format'
import { SHEETS } from '../export-format'
import type { ExportTable } from './export-table'

const SHEET_ROWS = 2 ** 20

/** The text format keeps a leading `=` from becoming a formula, even when the cell is edited. */
function textCell(value: string): Cell {
  return { value, type: String, format: '@' }
}

/** A spreadsheet's dates have no offset and lose milliseconds, so a time with either stays text. */
function clockCell(time: string): Cell {
  if (!/T\d\d:\d\d:\d\d$/.test(time)) return textCell(time)
  return { value: new Date(`${time}Z`), type: Date, format: 'yyyy-mm-dd hh:mm:ss' }
}

export function workbookOf({ headings, rowCount, batches, clock, notes }: ExportTable): Promise<Buffer> {
  if (rowCount >= SHEET_ROWS || rowCount * headings.length > EXCHANGE_LIMITS.workbookValues) {
    throw new UserError(
      `This run is too long for a workbook, which takes ${formatNumber(SHEET_ROWS - 1)} rows and ${formatNumber(EXCHANGE_LIMITS.workbookValues)} values. Export it as CSV.`,
    )
  }
  const cellOf = (value: number, column: number): Cell =>
    column === 0 && clock ? clockCell(clock(value)) : Number.isFinite(value) ? value : null
  const samples = [headings.map(textCell)]
  for (const rows of batches) samples.push(...rows.map((row) => Array.from(row, cellOf)))
  const sheets = [
    { sheet: SHEETS.samples, data: samples },
    ...Object.entries(notes).map(([sheet, rows]) => ({
      sheet,
      data: rows.slice(0, SHEET_ROWS).map((row) => row.map(textCell)),
    })),
  ]
  return writeWorkbook(
    sheets.map((sheet) => ({
      ...sheet,
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
      columns: sheet.data[0].map(() => ({ width: 21 })),
    })),
  ).toBuffer()
}
