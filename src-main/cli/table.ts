import type { TextTable } from '#shared/report'

const FIGURE = /^[+−$\d—][\d\s.,+−%$toh]*$/

/** Control characters in users' text never reach the terminal. */
export function plainLine(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

/** Plain columns, with figures to the right. */
export function formatTable({ head, rows }: TextTable): string {
  const lines = [head, ...rows].map((cells) => cells.map(plainLine))
  const pads = head.map((_, i) => {
    const width = lines.reduce((widest, cells) => Math.max(widest, cells[i].length), 0)
    const isFigures = rows.every((cells) => FIGURE.test(cells[i]))
    return (cell: string): string => (isFigures ? cell.padStart(width) : cell.padEnd(width))
  })
  return lines
    .map((cells) =>
      cells
        .map((cell, i) => pads[i](cell))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}
