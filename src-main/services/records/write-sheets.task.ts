import type { Sheets } from '../../exchange/writing/export-table'
import { writeWholeFile } from '../../exchange/writing/whole-file'
import { sheetsPieces } from '../../exchange/writing/xlsx'

export default function writeSheets({ file, sheets }: { file: string; sheets: Sheets }): Promise<void> {
  return writeWholeFile(file, sheetsPieces(sheets))
}
