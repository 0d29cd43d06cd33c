/** A workbook keeps a cell that shows 0.9 % as 0.009, and read-excel-file does not say which cells those are. */
import { strFromU8, unzipSync } from 'fflate'

const BUILT_IN_PERCENT_FORMATS = ['9', '10']

function part(workbook: Uint8Array, path: string): string {
  const [bytes] = Object.values(unzipSync(workbook, { filter: ({ name }) => name === path }))
  return strFromU8(bytes ?? new Uint8Array())
}

function elements(xml: string, name: string): IteratorObject<string> {
  return xml.matchAll(new RegExp(`<${name}[ /][^>]*>`, 'g')).map(([element]) => element)
}

function attribute(element: string, name: string): string {
  return new RegExp(` ${name}="([^"]*)"`).exec(element)?.[1] ?? ''
}

/** Whether each cell style shows a percentage. A quoted or escaped % is only a label. */
function percentStyles(styles: string): boolean[] {
  const custom = elements(styles, 'numFmt')
    .filter((format) =>
      attribute(format, 'formatCode')
        .replace(/&quot;.*?&quot;|\\./g, '')
        .includes('%'),
    )
    .map((format) => attribute(format, 'numFmtId'))
  const formats = [...BUILT_IN_PERCENT_FORMATS, ...custom]
  const cellStyles = /<cellXfs.*<\/cellXfs>/s.exec(styles)?.[0] ?? ''
  return [...elements(cellStyles, 'xf')].map((style) => formats.includes(attribute(style, 'numFmtId')))
}

function sheetPath(workbook: Uint8Array, position: number): string {
  const id = attribute([...elements(part(workbook, 'xl/workbook.xml'), 'sheet')][position] ?? '', 'r:id')
  const link = elements(part(workbook, 'xl/_rels/workbook.xml.rels'), 'Relationship').find(
    (each) => attribute(each, 'Id') === id,
  )
  return attribute(link ?? '', 'Target').replace(/^(\/xl\/)?/, 'xl/')
}

/** Gives the percent cells of the sheet at `position` the numbers that they show, in place. */
export function scalePercentCells(workbook: Uint8Array, position: number, rows: unknown[][]): void {
  const isPercent = percentStyles(part(workbook, 'xl/styles.xml'))
  if (!isPercent.includes(true)) return
  for (const cell of elements(part(workbook, sheetPath(workbook, position)), 'c')) {
    if (!isPercent[Number(attribute(cell, 's'))]) continue
    const [, letters = '', line] = /^([A-Z]+)(\d+)$/.exec(attribute(cell, 'r')) ?? []
    const column = Array.from(letters).reduce((count, letter) => 26 * count + parseInt(letter, 36) - 9, 0) - 1
    const row = rows.at(Number(line) - 1) ?? []
    const value = row[column]
    // Fifteen digits, as a spreadsheet shows, so that 0.009 becomes 0.9 exactly.
    if (typeof value === 'number') row[column] = Number((100 * value).toPrecision(15))
  }
}
