import { basename, parse } from 'node:path'
import type { ImportResult } from '#shared/exchange'
import { gapWarnings } from '#shared/gaps'
import { LIMITS } from '#shared/limits'
import { carriedPlant } from '../../engine/plants/plant'
import { ABSENT } from '../../exchange/reading/numbers'
import { kindOf } from '../../exchange/reading/open-table'
import { lifetimeOf, release, type PlantRecord, type Series } from '../../exchange/reading/record'
import type { RunWriter } from '../../storage/run-writer'
import { Store } from '../../storage/store'
import type { TaskContext } from '../tasks'
import { applyMapping } from './mapping'
import type { ImportJob } from './preview-import.task'
import { openUnder, readUnder, reportOn } from './reading'
import { rememberMapping } from './remembered'
import { aboutFile, checkpoint, fillOrDiscard } from './task-steps'

const READING_SHARE = 0.7

/** Stores a plant's export, or a run file, as a run. */
export default function importFile(
  job: ImportJob & { title?: string },
  context: TaskContext<number>,
): Promise<ImportResult> {
  const { dataDir, file, title } = job
  return aboutFile(file, async () => {
    const kind = await kindOf(file)
    using store = new Store(dataDir)
    if (kind === 'run file') {
      const { openRunFile } = await import('./open-run-file')
      const result = await openRunFile(store, file, title, checkpoint(context))
      const { gaps, details } = store.runs.open(result.run)
      return { ...result, warnings: [...gapWarnings(gaps, details.source), ...result.warnings] }
    }
    const opened = await openUnder(store, file, job.mapping)
    const {
      record,
      headings,
      mapping,
      plant: mappedTo,
    } = await readUnder(store, opened.table, opened.mapping, job.site, checkpoint(context, 0, READING_SHARE))
    const mapped = applyMapping(record.series, mapping, mappedTo)
    const plant = mapping.plant ?? null
    const writer = store.runs.create({
      title: title ?? parse(file).name.slice(0, LIMITS.nameLength),
      plant,
      channels: mapped.channels,
      spec: null,
      engineVersion: null,
      ...(mappedTo && { carried: carriedPlant(mappedTo) }),
      source: { file: basename(file), ...record.clock },
    })
    const run = await fillOrDiscard(store, writer, () => {
      writeRows(writer, record, checkpoint(context, READING_SHARE, 1))
      if (plant && !record.exported) rememberMapping(store, basename(file), headings, record.series, mapping)
      writer.close('finished')
    })
    release(record)
    return { run, plant, ...reportOn(record, mapped) }
  })
}

/** A tag's value at each row's time in turn. With no sample then, it keeps its last, as on the plant's own screens. */
function holderOf(series: Series): (time: number) => number {
  const { seconds, values } = series
  const lifetime = lifetimeOf(series)
  let [next, held, expiry] = [0, NaN, 0]
  return (time) => {
    const value = seconds[next] === time ? values[next++] : ABSENT
    if (value !== ABSENT) {
      held = value
      expiry = time + lifetime
    }
    return time > expiry ? NaN : held
  }
}

function writeRows(
  writer: RunWriter,
  { seconds, series }: PlantRecord,
  progress: (done: number) => void,
): void {
  const row = new Float64Array(series.length)
  const columns = series.map(({ values }) => values)
  const holders = series.map((each) =>
    each.values.length < seconds.length || each.values.includes(ABSENT) ? holderOf(each) : null,
  )
  for (let i = 0; i < seconds.length; i++) {
    for (let column = 0; column < row.length; column++) {
      const hold = holders[column]
      row[column] = hold ? hold(seconds[i]) : columns[column][i]
    }
    writer.row(seconds[i], row)
    if (!writer.isFull) continue
    writer.flush()
    progress(i / seconds.length)
  }
}
