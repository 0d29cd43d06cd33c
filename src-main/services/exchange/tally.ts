import type { TagReport } from '#shared/exchange'

export function emptyReport(name: string, unit: string, tag: string | null): TagReport {
  return { name, unit, tag, good: 0, bad: 0, min: null, max: null }
}

/** A sample that is absent is neither good nor bad. */
export function count(report: TagReport, value: number): void {
  if (Number.isNaN(value)) report.bad++
  if (!Number.isFinite(value)) return
  report.good++
  if (report.min === null || value < report.min) report.min = value
  if (report.max === null || value > report.max) report.max = value
}
