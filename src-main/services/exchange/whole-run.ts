import type { RunSummary } from '#shared/run'
import { RUN_FILE } from '../../exchange/run-file-schema'
import { snapshotsOf, statusesOf } from '../../storage/run-contents'
import type { Row } from '../../storage/samples'
import type { Store } from '../../storage/store'

/** The values of a run file. */
export function* wholeRun({ db, runs }: Store, summary: RunSummary, batches: Iterable<Row[]>): Generator {
  const { run, title, note, plant, trainee, score, abandoned, branchSeconds, meanProfit } = summary
  const stored = runs.open(run)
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
