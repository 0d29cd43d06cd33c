/** A run as a table, ready to be written. */
export interface ExportTable {
  headings: string[]
  rowCount: number
  /** Rows of seconds and then values. NaN is a gap, and is written as an empty cell. */
  batches: Iterable<Float64Array[]>
  /** The plant's own clock, where the run has one. */
  clock: ((seconds: number) => string) | null
}

/** A workbook's further sheets of text, by name. */
export type Notes = Record<string, string[][]>

/** Sheets of text and figures, by name. */
export type Sheets = Record<string, (string | number)[][]>
