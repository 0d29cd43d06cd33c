import Papa from 'papaparse'
import type { ExportTable } from './export-table'

/** Without it, Excel misreads units such as µm. */
const BYTE_ORDER_MARK = '\uFEFF'

/** Numbers are written in full, so that they read back exactly. */
export function* csvPieces({ headings, batches, clock }: ExportTable, delimiter: string): Generator<string> {
  yield `${BYTE_ORDER_MARK}${Papa.unparse([headings], { delimiter, escapeFormulae: true })}\r\n`
  for (const rows of batches) {
    const lines = rows.map((row) => {
      let line = clock ? clock(row[0]) : String(row[0])
      for (let i = 1; i < row.length; i++)
        line += Number.isFinite(row[i]) ? `${delimiter}${row[i]}` : delimiter
      return `${line}\r\n`
    })
    yield lines.join('')
  }
}
