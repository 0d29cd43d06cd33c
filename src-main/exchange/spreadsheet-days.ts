/** A spreadsheet's dates are days since a day zero. Old Macs began a calendar of their own. */
export const DAY_ZERO = { usual: Date.UTC(1899, 11, 30), mac: Date.UTC(1904, 0, 1) }
export const DAY_MS = 86_400_000
