import { FAULTED, RUN_FILE_EXTENSION, type ExportFormat } from '#shared/exchange'
import { formatClock } from '#shared/format'
import { plantClock } from '#shared/plant-clock'
import type { RunSummary } from '#shared/run'
import { channelHeading, SHEETS, timeHeading } from '../../exchange/export-format'
import { writeRunFile } from '../../exchange/run-file'
import { RUN_FILE } from '../../exchange/run-file-schema'
import { csvPieces } from '../../exchange/writing/csv'
import type { ExportTable } from '../../exchange/writing/export-table'
import { writeWholeFile } from '../../exchange/writing/whole-file'
import { workbookOf } from '../../exchange/writing/xlsx'
import { snapshotsOf, statusesOf } from '../../storage/run-contents'
import type { Row } from '../../storage/samples'
import { Store } from '../../storage/store'
import type { StoredRun } from '../../storage/stored-run'
import { faultedStretches } from '../history/faulted'
import type { TaskContext } from '../workers'
import { checkpoint } from './task-steps'

interface ExportJob {
  dataDir: string
  run: number
  file: string
  format: ExportFormat
}

/** Returns the number of rows written. */
export default async function exportRun(
  { dataDir, run, file, format }: ExportJob,
  context: TaskContext<number>,
): Promise<number> {
  using store = new Store(dataDir)
  const summary = store.runs.summary(run)
  // One view of the database throughout, though the run may still be going. Closing the store ends it.
  store.db.exec('BEGIN')
  const stored = store.runs.open(run)
  const rowCount = stored.columns([]).seconds.length
  const progress = checkpoint(context)
  let written = 0
  const batches = stored.samples.batches().map((rows) => {
    progress((written += rows.length) / rowCount)
    return rows
  })
  if (format === RUN_FILE_EXTENSION) {
    await writeRunFile(file, wholeRun(store, summary, stored, batches))
  } else {
    const table = {
      rowCount,
      ...tableOf(summary, stored, batches),
      notes: format === 'xlsx' ? notesOn(summary, stored) : {},
    }
    await writeWholeFile(
      file,
      format === 'xlsx' ? [await workbookOf(table)] : csvPieces(table, format === 'tsv' ? '\t' : ','),
    )
  }
  return rowCount
}

function tableOf(
  { plant }: RunSummary,
  stored: StoredRun,
  batches: IteratorObject<Row[]>,
): Omit<ExportTable, 'rowCount' | 'notes'> {
  const { channels, source, spec } = stored.details
  const clock = source && plantClock(source)
  const headings = [timeHeading(plant, clock !== null), ...channels.map(channelHeading)]
  if (!spec) return { headings, batches, clock }
  const faulted = faultedStretches(stored)
  const marked = (row: Row): Row => {
    const longer = new Float64Array(row.length + 1)
    longer.set(row)
    longer[row.length] = Number(faulted.some(([from, to]) => row[0] >= from && row[0] < to))
    return longer
  }
  return { headings: [...headings, FAULTED], batches: batches.map((rows) => rows.map(marked)), clock }
}

function notesOn(summary: RunSummary, stored: StoredRun): ExportTable['notes'] {
  const { title, plant, scenario, controller, seed, trainee, score, note } = summary
  const facts = {
    Title: title,
    Plant: plant,
    Scenario: scenario,
    Controller: controller,
    Seed: seed,
    Trainee: trainee,
    Score: score,
    Note: note,
  }
  const events = stored.events().map(({ seconds, kind, text }) => [formatClock(seconds, true), kind, text])
  return {
    [SHEETS.events]: [['Time', 'Kind', 'Event'], ...events],
    [SHEETS.about]: [
      ...Object.entries(facts).map(([name, value]) => [name, String(value ?? '')]),
      [],
      ['Column', 'Meaning'],
      ...stored.details.channels.map((channel) => [channelHeading(channel), channel.label]),
    ],
  }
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
