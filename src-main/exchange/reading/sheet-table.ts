/** One sheet of an xlsx workbook. */
import { readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import readWorkbook from 'read-excel-file/node'
import { messageOf, UserError } from '#shared/errors'
import { EXCHANGE_LIMITS } from '#shared/exchange'
import { clockText } from '#shared/plant-clock'
import { SHEETS } from '../export-format'
import { isNumeric } from './numbers'
import { scalePercentCells } from './percent-cells'
import { OpenQuestion } from './question'
import { HEAD_LINES, type Cell, type Table } from './table'
import { HOUR, SPREADSHEET_DAY_ZERO } from './timeline'

interface Sheet {
  sheet: string
  data: unknown[][]
}

/** A cell with a time and no date counts from the spreadsheet's day zero, long before this. */
const FIRST_REAL_DATE = Date.UTC(1905, 0, 1)

export async function openSheetTable(file: string, name: string | undefined): Promise<Table> {
  const bytes = readFileSync(file)
  const sheets = await readSheets(bytes)
  const chosen = chooseSheet(sheets, name)
  const { data } = chosen
  scalePercentCells(bytes, sheets.indexOf(chosen), data)
  const linesFrom = (first: number): Cell[][] =>
    data.slice(first, first + HEAD_LINES).map((row) => row.map(cellOf))
  const read: Table['read'] = (take) => {
    for (let first = 0; first < data.length; first += HEAD_LINES) take(linesFrom(first), first / data.length)
    return Promise.resolve()
  }
  return { head: linesFrom(0), delimiter: null, read }
}

async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  try {
    let unpacked = 0
    // The filter takes nothing, so only the archive's directory is read.
    unzipSync(bytes, { filter: ({ originalSize }) => (unpacked += originalSize) < 0 })
    if (unpacked <= EXCHANGE_LIMITS.workbookBytes) return await readWorkbook(bytes)
  } catch (error) {
    throw new UserError(`It is not a readable xlsx workbook (${messageOf(error).split('\n')[0]}).`)
  }
  throw new UserError(
    `It unpacks to more than a workbook's limit of ${EXCHANGE_LIMITS.workbookBytes / 2 ** 20} MB. Save it as CSV.`,
  )
}

function chooseSheet(sheets: Sheet[], name: string | undefined): Sheet {
  const holdsNumbers = ({ sheet, data }: Sheet): boolean =>
    sheet !== SHEETS.about &&
    sheet !== SHEETS.events &&
    data.slice(0, HEAD_LINES).filter((row) => row.map(cellOf).some(isNumeric)).length > 1
  const candidates =
    name === undefined ? sheets.filter(holdsNumbers) : sheets.filter(({ sheet }) => sheet === name)
  if (candidates.length === 1) return candidates[0]
  if (candidates.length === 0 && name === undefined) return sheets[0]
  const names = (name === undefined ? candidates : sheets).map(({ sheet }) => sheet)
  const trouble = name === undefined ? 'Several sheets hold numbers.' : `There is no sheet "${name}".`
  throw new OpenQuestion(
    'sheet',
    `${trouble} Which is the record?`,
    Object.fromEntries(names.map((n) => [n, n])),
  )
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value
  if (typeof value === 'boolean') return Number(value)
  if (!(value instanceof Date) || Number.isNaN(value.getTime())) return ''
  // Days as a double can fall a millisecond short of the second that was typed.
  const second = 1000 * Math.round(value.getTime() / 1000)
  const time = Math.abs(value.getTime() - second) <= 1 ? second : value.getTime()
  if (time >= FIRST_REAL_DATE) return clockText(time, '')
  return `${Math.floor((time - SPREADSHEET_DAY_ZERO) / HOUR)}${clockText(time, '').slice(13)}`
}
