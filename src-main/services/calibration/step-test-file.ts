import type { StepTestPlan } from '#shared/calibrating'
import { csvPieces } from '../../exchange/writing/csv'
import { writeWholeFile } from '../../exchange/writing/whole-file'

export function writeStepTest(file: string, { columns, rows }: StepTestPlan): Promise<void> {
  const batches = [rows.map((row) => Float64Array.from(row))]
  return writeWholeFile(
    file,
    csvPieces({ headings: columns, rowCount: rows.length, batches, clock: null }, ','),
  )
}
