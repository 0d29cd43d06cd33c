/** The XML of a sheet and its cells. */
import { escape, memoize } from 'es-toolkit'
import { WORKBOOK_LIMITS } from '#shared/limits'
import { DAY_MS, DAY_ZERO } from '../spreadsheet-days'
import { SPREADSHEET_XMLNS, STYLE, XML_DECLARATION } from './xlsx-parts'

/** What follows a cell's address, up to its closing tag. Null for an empty cell. */
export type CellXml = string | null

const FROZEN_HEADINGS =
  '<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>'
const PIECE_LENGTH = 2 ** 16

export function numberCell(value: number): CellXml {
  return Number.isFinite(value) ? `><v>${value}</v>` : null
}

/** The text format keeps a leading `=` from becoming a formula, even when the cell is edited. */
export function textCell(text: string): CellXml {
  // XML cannot hold control characters, so a workbook writes them as `_x000D_`, and guards text that looks like that.
  const safe = text
    .slice(0, WORKBOOK_LIMITS.cellCharacters)
    .replace(
      /(?![\t\n])[\p{Cc}\uFFFE\uFFFF]|_(?=x[\dA-Fa-f]{4})/gu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
  return ` s="${STYLE.text}" t="inlineStr"><is><t xml:space="preserve">${escape(safe)}</t></is>`
}

/** A spreadsheet's dates have no offset and lose milliseconds, so a time with either stays text. */
export function clockCell(time: string): CellXml {
  if (!/T\d\d:\d\d:\d\d$/.test(time) || time < '1905') return textCell(time)
  return ` s="${STYLE.date}"><v>${(Date.parse(`${time}Z`) - DAY_ZERO.usual) / DAY_MS}</v>`
}

/** `AB` for 27. */
const lettersOf = memoize(
  (column: number): string =>
    (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26)),
)

export function* sheetXml(width: number, batches: Iterable<Iterable<CellXml[]>>): Generator<string> {
  const columns = `<cols><col min="1" max="${width}" width="21" customWidth="1"/></cols>`
  let xml = `${XML_DECLARATION}<worksheet ${SPREADSHEET_XMLNS}>${FROZEN_HEADINGS}${columns}<sheetData>`
  let row = 0
  for (const rows of batches) {
    for (const cells of rows) {
      xml += `<row r="${++row}">`
      for (let i = 0; i < cells.length; i++)
        if (cells[i] !== null) xml += `<c r="${lettersOf(i)}${row}"${cells[i]}</c>`
      xml += '</row>'
      if (xml.length < PIECE_LENGTH) continue
      yield xml
      xml = ''
    }
  }
  yield `${xml}</sheetData></worksheet>`
}
