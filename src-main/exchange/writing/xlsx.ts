/** A workbook, written as a stream: the libraries that know the format hold a whole sheet in memory. */
import { escape } from 'es-toolkit'
import { strToU8, Zip, ZipDeflate } from 'fflate'
import { UserError } from '#shared/errors'
import { EXCHANGE_LIMITS } from '#shared/exchange'
import { formatNumber } from '#shared/format'
import { SHEETS } from '../export-format'
import type { ExportTable } from './export-table'

const SHEET_ROWS = 2 ** 20
const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`
const TYPE = 'application/vnd.openxmlformats-'
const DAYS_BEFORE_1970 = 25_569

/** Style 1 is a date and time, and style 2 is text that stays text when it is edited. */
const STYLES = `<styleSheet ${MAIN}><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf/><xf numFmtId="164" applyNumberFormat="1"/><xf quotePrefix="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`

const FROZEN_HEADINGS =
  '<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" state="frozen"/></sheetView></sheetViews><sheetFormatPr defaultColWidth="21" defaultRowHeight="15"/>'

function columnName(index: number): string {
  return (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
}

function textCell(place: string, text: string): string {
  const allowed = text.toWellFormed().replace(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, ' ')
  return `<c r="${place}" s="2" t="inlineStr"><is><t xml:space="preserve">${escape(allowed)}</t></is></c>`
}

function textRow(cells: readonly string[], index: number): string {
  return `<row r="${index + 1}">${cells.map((text, i) => textCell(`${columnName(i)}${index + 1}`, text)).join('')}</row>`
}

/** A spreadsheet's dates have no offset and lose milliseconds, so a time with either stays text. */
function clockCell(place: string, time: string): string {
  if (!/T\d\d:\d\d:\d\d$/.test(time)) return textCell(place, time)
  return `<c r="${place}" s="1"><v>${Date.parse(`${time}Z`) / 86_400_000 + DAYS_BEFORE_1970}</v></c>`
}

function* sampleRows({ headings, batches, clock }: ExportTable): Generator<string> {
  yield textRow(headings, 0)
  const columns = headings.map((_, i) => columnName(i))
  let line = 1
  for (const rows of batches) {
    let xml = ''
    for (const row of rows) {
      xml += `<row r="${++line}">${clock ? clockCell(`A${line}`, clock(row[0])) : ''}`
      for (let i = clock ? 1 : 0; i < row.length; i++)
        if (Number.isFinite(row[i])) xml += `<c r="${columns[i]}${line}"><v>${row[i]}</v></c>`
      xml += '</row>'
    }
    yield xml
  }
}

function* sheet(rows: Iterable<string>): Generator<string> {
  yield `<worksheet ${MAIN}>${FROZEN_HEADINGS}<sheetData>`
  yield* rows
  yield '</sheetData></worksheet>'
}

function relationships(targets: readonly (readonly [type: string, target: string])[]): string {
  const links = targets.map(
    ([type, target], i) => `<Relationship Id="r${i + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  )
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join('')}</Relationships>`
}

function partsOf(table: ExportTable): Record<string, Iterable<string>> {
  const sheets = [
    { name: SHEETS.samples, rows: sampleRows(table) },
    ...Object.entries(table.notes).map(([name, rows]) => ({
      name,
      rows: rows.slice(0, SHEET_ROWS).map(textRow),
    })),
  ].map((each, i) => ({ ...each, path: `worksheets/sheet${i + 1}.xml` }))
  const typed = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}" ContentType="${TYPE}officedocument.spreadsheetml.${type}+xml"/>`
  const listed = sheets.map(({ name }, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i + 1}"/>`)
  return {
    '[Content_Types].xml': [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}package.relationships+xml"/>`,
      typed('workbook.xml', 'sheet.main'),
      typed('styles.xml', 'styles'),
      ...sheets.map(({ path }) => typed(path, 'worksheet')),
      '</Types>',
    ],
    '_rels/.rels': [relationships([['officeDocument', 'xl/workbook.xml']])],
    'xl/workbook.xml': [
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`,
    ],
    'xl/_rels/workbook.xml.rels': [
      relationships([...sheets.map(({ path }) => ['worksheet', path] as const), ['styles', 'styles.xml']]),
    ],
    'xl/styles.xml': [STYLES],
    ...Object.fromEntries(sheets.map(({ path, rows }) => [`xl/${path}`, sheet(rows)])),
  }
}

export function* xlsxPieces(table: ExportTable): Generator<Uint8Array> {
  if (
    table.rowCount >= SHEET_ROWS ||
    table.rowCount * table.headings.length > EXCHANGE_LIMITS.workbookValues
  ) {
    throw new UserError(
      `This run is too long for a workbook, which takes ${formatNumber(SHEET_ROWS - 1)} rows and ${formatNumber(EXCHANGE_LIMITS.workbookValues)} values. Export it as CSV.`,
    )
  }
  const packed: Uint8Array[] = []
  const zip = new Zip((error, bytes) => {
    if (error) throw error
    packed.push(bytes)
  })
  for (const [path, pieces] of Object.entries(partsOf(table))) {
    const entry = new ZipDeflate(path, { level: 1 })
    zip.add(entry)
    entry.push(strToU8('<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'))
    for (const xml of pieces) {
      entry.push(strToU8(xml))
      yield* packed.splice(0)
    }
    entry.push(new Uint8Array(), true)
  }
  zip.end()
  yield* packed
}
