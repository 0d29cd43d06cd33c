/** Summaries of columns that have gaps. */
export function present(values: Float64Array): Float64Array {
  return values.filter((value) => !Number.isNaN(value))
}

export function average(values: Float64Array): number {
  const kept = present(values)
  return kept.reduce((sum, value) => sum + value, 0) / kept.length
}

export function quantile(values: Float64Array, share: number): number {
  const sorted = present(values).sort()
  return sorted[Math.round(share * (sorted.length - 1))] ?? NaN
}

export function rounded(value: number, digits = 4): number {
  return Number(value.toPrecision(digits))
}
