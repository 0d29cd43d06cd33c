/** Tells the kinds of file apart by their first bytes, since historians name text files `.xls` too. */
import { createReadStream, statSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { UserError } from '#shared/errors'
import { EXCHANGE_LIMITS, type Mapping } from '#shared/exchange'
import { WORKBOOK_LIMITS } from '#shared/limits'
import type { Table } from './table'

const SIGNATURES = { '504b03': 'workbook', d0cf11: 'old workbook', '1f8b08': 'run file' } as const
type FileKind = (typeof SIGNATURES)[keyof typeof SIGNATURES] | 'text'

const MOST_BYTES: Readonly<Record<FileKind, number>> = {
  text: EXCHANGE_LIMITS.textBytes,
  workbook: WORKBOOK_LIMITS.fileBytes,
  'old workbook': Infinity,
  'run file': EXCHANGE_LIMITS.runFileBytes,
}

/** Refuses a file that is too large before reading any more of it. */
export async function kindOf(file: string): Promise<FileKind> {
  const stats = statSync(file)
  if (!stats.isFile()) throw new UserError('It is not a file.')
  const start = (await buffer(createReadStream(file, { end: 2 }))).toString('hex')
  const kind = Object.entries(SIGNATURES).find(([signature]) => start.startsWith(signature))?.[1] ?? 'text'
  if (stats.size > MOST_BYTES[kind])
    throw new UserError(
      `It is larger than the limit of ${MOST_BYTES[kind] / 2 ** 20} MB for a ${kind === 'text' ? 'text file' : kind}.`,
    )
  return kind
}

export async function openTable(file: string, { sheet, encoding }: Mapping): Promise<Table> {
  const kind = await kindOf(file)
  if (kind === 'text') return (await import('./text-table')).openTextTable(file, encoding)
  if (kind === 'workbook') return (await import('./sheet-table')).openSheetTable(file, sheet)
  throw new UserError('It is an old or password-protected workbook. Save it as xlsx or CSV.')
}
