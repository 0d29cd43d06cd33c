import { RUN_FILE_EXTENSION, type ExportFormat } from '#shared/exchange'
import type { RunPart } from '#shared/run-part'
import { writeRunFile } from '../../exchange/run-file'
import { csvPieces } from '../../exchange/writing/csv'
import { writeWholeFile } from '../../exchange/writing/whole-file'
import { workbookPieces } from '../../exchange/writing/xlsx'
import { Store } from '../../storage/store'
import type { TaskContext } from '../tasks'
import { notesOn, rowsOf, tableOf } from './run-table'
import { checkpoint } from './task-steps'
import { wholeRun } from './whole-run'

interface ExportJob {
  dataDir: string
  run: number
  file: string
  format: ExportFormat
  part: RunPart
}

/** Returns the number of rows written. */
export default async function exportRun(
  { dataDir, run, file, format, part }: ExportJob,
  context: TaskContext<number>,
): Promise<number> {
  using store = new Store(dataDir)
  const summary = store.runs.summary(run)
  // One view of the database throughout, though the run may still be going. Closing the store ends it.
  store.db.exec('BEGIN')
  const stored = store.runs.open(run)
  const rows = rowsOf(stored, part, checkpoint(context))
  if (format === RUN_FILE_EXTENSION) {
    await writeRunFile(file, wholeRun(store, summary, rows.batches))
  } else {
    const table = tableOf(summary, stored, rows, part)
    await writeWholeFile(
      file,
      format === 'xlsx'
        ? workbookPieces(table, notesOn(summary, stored, part))
        : csvPieces(table, format === 'tsv' ? '\t' : ','),
    )
  }
  return rows.rowCount
}
