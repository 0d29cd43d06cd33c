import { buffer } from 'node:stream/consumers'
import { ZipFile } from 'yazl'
import { openSheetTable } from '#main/exchange/reading/sheet-table'
import { fixedParts, sheetPath } from '#main/exchange/writing/xlsx-parts'
import { fileOf } from './support'

/** A workbook of sheets given as the XML of their rows. `parts` replace or join its other parts. Style 2 is a date. */
export async function workbookFile(sheets, parts = {}, options = {}) {
  const all = Object.fromEntries(fixedParts(Object.keys(sheets)))
  for (const [i, rows] of Object.values(sheets).entries())
    all[sheetPath(i)] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`
  const zip = new ZipFile()
  for (const [path, xml] of Object.entries({ ...all, ...parts }))
    zip.addBuffer(Buffer.from(xml), path, options)
  zip.end()
  return fileOf(await buffer(zip.outputStream), 'record.xlsx')
}

export async function sheetLines(file, sheet) {
  const all = []
  await (await openSheetTable(file, sheet)).read((lines) => all.push(...lines))
  return all
}
