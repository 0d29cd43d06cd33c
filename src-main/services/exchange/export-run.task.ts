import { RUN_FILE_EXTENSION, type ExportFormat } from '#shared/exchange'
import type { RunSummary } from '#shared/run'
import type { RunPart } from '#shared/run-part'
import { writeRunFile } from '../../exchange/run-file'
import { RUN_FILE } from '../../exchange/run-file-schema'
import { csvPieces } from '../../exchange/writing/csv'
import { writeWholeFile } from '../../exchange/writing/whole-file'
import { workbookPieces } from '../../exchange/writing/xlsx'
import { snapshotsOf, statusesOf } from '../../storage/run-contents'
import type { Row } from '../../storage/samples'
import { Store } from '../../storage/store'
import type { StoredRun } from '../../storage/stored-run'
import type { TaskContext } from '../tasks'
import { notesOn, rowsOf, tableOf } from './run-table'
import { checkpoint } from './task-steps'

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
    await writeRunFile(file, wholeRun(store, summary, stored, rows.batches))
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

function* wholeRun(
  { db }: Store,
  summary: RunSummary,
  stored: StoredRun,
  batches: Iterable<Row[]>,
): Generator {
  const { run, title, note, plant, trainee, score, abandoned, branchSeconds, meanProfit } = summary
  const status = summary.status === 'finished' ? 'finished' : 'interrupted'
  yield {
    ...RUN_FILE,
    title,
    note,
    plant,
    trainee,
    seats: stored.seats(),
    score,
    abandoned,
    branchSeconds,
    status,
    details: stored.details,
  }
  for (const rows of batches) {
    const flat = new Float64Array(rows.length * rows[0].length)
    rows.forEach((row, i) => flat.set(row, i * row.length))
    yield { part: 'rows', rows: flat }
  }
  for (const event of stored.events()) yield { part: 'event', event }
  for (const entry of statusesOf(db, run)) yield { part: 'status', ...entry }
  for (const entry of snapshotsOf(db, run)) yield { part: 'snapshot', ...entry }
  const state = stored.headState()
  yield {
    part: 'end',
    ...(state !== undefined && { head: { moment: stored.momentAt(Infinity), state, meanProfit } }),
  }
}
