/** A number comes only from a workbook, where it needs no parsing. */
export type Cell = string | number

/** Lines of cells, from a text file or a sheet. */
export interface Table {
  /** The first lines, from which the layout is worked out. */
  head: Cell[][]
  /** Semicolons go with decimal commas, so they leave `1.234` open. */
  delimiter: string | null
  /** After `read`: whether the last line broke off part-way, and so was left out. */
  wasCutShort?: boolean
  /** Hands over every line from the first, in batches, with the share read so far. */
  read(take: (lines: Cell[][], done: number) => void): Promise<void>
}

export const HEAD_LINES = 1000

export function textOf(cell: Cell | undefined): string {
  return String(cell ?? '').trim()
}

export function isBlank(line: readonly Cell[]): boolean {
  return line.every((cell) => textOf(cell) === '')
}
