/** CSV and TSV, read as a stream. */
import { createReadStream, statSync } from 'node:fs'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { maxBy, sumBy } from 'es-toolkit'
import iconv from 'iconv-lite'
import Papa from 'papaparse'
import { UserError } from '#shared/errors'
import { settleEncoding } from './encoding'
import { isNumeric } from './numbers'
import { isStamp } from './stamps'
import { HEAD_LINES, type Table } from './table'

const HEAD_BYTES = 2 ** 20
const CHUNK_BYTES = 2 ** 16
const LONGEST_LINE_BYTES = 2 ** 20

/** Commas come last, and so lose ties, since they also mark decimals. */
const DELIMITERS = ['\t', ';', '|', ',']

export async function openTextTable(file: string, givenEncoding: string | undefined): Promise<Table> {
  const { size } = statSync(file)
  const bytes = await buffer(createReadStream(file, { end: HEAD_BYTES - 1 }))
  const encoding = await settleEncoding(file, bytes, givenEncoding)
  const whole = withPlainNewlines(iconv.decode(bytes, encoding))
  const text = size > HEAD_BYTES ? whole.slice(0, whole.lastIndexOf('\n')) : whole
  const delimiter = delimiterOf(text)
  const endsMidLine = !/[\n\r\0]/.test(
    (await buffer(createReadStream(file, { start: Math.max(size - 1, 0) }))).toString(),
  )
  const readAllButLast = (take: Parameters<Table['read']>[0]): Promise<string[][]> =>
    new Promise((resolve, reject) => {
      const source = createReadStream(file, { highWaterMark: CHUNK_BYTES })
      const pieces = Readable.from(decoded(source, encoding))
      let [linesRead, bytesAtLastLine] = [0, 0]
      /** The last two lines wait, until it is known whether the file ends with them. */
      let held: string[][] = []
      const fail = (error: Error): void => {
        pieces.destroy()
        reject(error)
      }
      Papa.parse<string[]>(pieces, {
        delimiter,
        newline: '\n',
        chunk({ data, errors }) {
          // An error past the last whole line only means that the chunk ended inside quotes.
          const broken = errors.find(({ row = 0 }) => row < data.length)
          if (data.length > 0) bytesAtLastLine = source.bytesRead
          if (broken || source.bytesRead - bytesAtLastLine > 2 * LONGEST_LINE_BYTES) {
            const line = linesRead + (broken?.row ?? 0) + 1
            throw new UserError(`Line ${line} has a quote that is not closed, or is over 1 MB long.`)
          }
          linesRead += data.length
          const lines = held.concat(data)
          held = lines.splice(-2)
          take(lines, source.bytesRead / size)
        },
        complete: () => resolve(held),
        error: fail,
      })
    })
  const table: Table = {
    head: split(text, delimiter, HEAD_LINES),
    delimiter,
    async read(take) {
      const last = await readAllButLast(take)
      table.wasCutShort = endsMidLine && last.length === 2 && last[1].length < last[0].length
      take(table.wasCutShort ? last.slice(0, 1) : last, 1)
    },
  }
  return table
}

function split(text: string, delimiter: string, lines: number): string[][] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: lines }).data
}

/** The one that frees the most numbers and times. Counting fields is misled by titles and decimal commas. */
function delimiterOf(text: string): string {
  const values = (delimiter: string): number =>
    sumBy(
      split(text, delimiter, 100),
      (cells) => cells.filter((cell) => isNumeric(cell) || isStamp(cell)).length,
    )
  return (
    maxBy(
      DELIMITERS.filter((delimiter) => text.includes(delimiter)),
      values,
    ) ?? ','
  )
}

function withPlainNewlines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text
}

async function* decoded(source: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding)
  let endedInReturn = false
  for await (const bytes of source) {
    const text = decoder.write(bytes)
    yield withPlainNewlines(endedInReturn ? text.replace(/^\n/, '') : text)
    endedInReturn = text.endsWith('\r')
  }
}
