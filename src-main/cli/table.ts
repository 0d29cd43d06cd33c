import Table from 'cli-table3'
import type { TextTable } from '#shared/comparison-table'

const BORDERS = [
  'top',
  'top-mid',
  'top-left',
  'top-right',
  'bottom',
  'bottom-mid',
  'bottom-left',
  'bottom-right',
  'left',
  'left-mid',
  'mid',
  'mid-mid',
  'right',
  'right-mid',
]

/** Plain columns, with numbers to the right. Control characters in users' text never reach the terminal. */
export function formatTable({ head, rows }: TextTable): string {
  const table = new Table({
    head,
    colAligns: head.map((_, i) =>
      rows.every((row) => /^[+−$\d—][\d\s.,+−%$toh]*$/.test(row[i])) ? 'right' : 'left',
    ),
    chars: { ...Object.fromEntries(BORDERS.map((border) => [border, ''])), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  })
  for (const row of rows) table.push(row.map((cell) => cell.replace(/\p{Cc}/gu, ' ')))
  return table.toString().replace(/ +$/gm, '')
}
