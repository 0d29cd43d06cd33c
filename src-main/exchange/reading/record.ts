/** Reads a plant's export into tags on one time axis. */
import type { Mapping } from '#shared/exchange'
import { UserError } from '#shared/errors'
import { positions, valuesAt, valuesWhere } from './arrays'
import { checkSize, gather } from './gather'
import type { Header } from './header'
import { findLayout, type Layout } from './layout'
import { removeLostMarks } from './lost-marks'
import { ABSENT, isNumeric, removeStandIns, USUAL_BAD_VALUES } from './numbers'
import { quoted } from './question'
import { textOf, type Table } from './table'
import { buildTimeAxis, type TimeAxis } from './time-axis'
import { usualStep } from './timeline'

/** A tag's own samples, in order of time. NaN is a bad one. Each holds until the next. */
export interface Series {
  name: string
  unit: string
  seconds: Float64Array
  /** ABSENT where the tag has no sample at that time. */
  values: Float64Array
}

export interface PlantRecord {
  /** Of each row, from the first. */
  seconds: Float64Array
  clock: TimeAxis['clock']
  series: Series[]
  warnings: string[]
  exported: Layout['exported']
}

const BAD_WORD = /bad|fail|time ?out|shutdown|error|no data|^n\/?a$|nan|null|^#|configure|scan off|range/i

export async function readRecord(
  table: Table,
  header: Header,
  mapping: Mapping,
  progress: (done: number) => void,
): Promise<PlantRecord> {
  const layout = findLayout(header.columns, mapping)
  const { exported } = layout
  const gathered = await gather(table, header, layout, mapping, progress)
  const { instants, timelines, clock, warnings } = buildTimeAxis(gathered, mapping)
  const inSeconds = (times: Float64Array): Float64Array =>
    times.map((instant) => (instant - instants[0]) / 1000)
  const all = gathered.groups.flatMap(({ tags, values }, group) => {
    const seconds = inSeconds(timelines[group].instants)
    return tags.map((tag, i): Series => ({
      ...tag,
      seconds,
      values: reorder(values[i].array, timelines[group].order),
    }))
  })
  checkSize(instants.length, all.length)
  for (const series of all) {
    if (!exported) removeStandIns(series.values, mapping.badValues ?? USUAL_BAD_VALUES)
    markMissedSamples(series, exported !== undefined)
  }
  if (!exported) warnings.push(...removeLostMarks(all))
  if (table.wasCutShort) warnings.push('The last line breaks off part-way, so it was left out.')

  const holdsOnlyText = ({ name, values }: Series): boolean => {
    const sample = header.columns.find((column) => column.name === name)?.sample ?? []
    return (
      sample.length > 0 &&
      !values.some(Number.isFinite) &&
      !sample.some((cell) => isNumeric(cell) || BAD_WORD.test(textOf(cell)))
    )
  }
  const text = all.filter(holdsOnlyText)
  if (text.length === all.length) throw new UserError('None of its columns holds numbers.')
  if (text.length > 0)
    warnings.push(`Left out ${text.map(({ name }) => quoted(name)).join(', ')}: text, not numbers.`)
  return {
    seconds: inSeconds(instants),
    clock,
    series: all.filter((series) => !text.includes(series)),
    warnings,
    exported,
  }
}

/** In place, so that a large file is never held twice. */
function reorder(values: Float64Array, order: Uint32Array): Float64Array {
  if (order.some((reading, i) => reading !== i)) values.set(valuesAt(values, order))
  return values.subarray(0, order.length)
}

/**
 * An empty cell is bad where a sample was due: in a column that is mostly filled, and whose readings on
 * either side are further apart than usual. Elsewhere the row is only there for another tag's sake.
 */
function markMissedSamples({ seconds, values }: Series, alwaysDue: boolean): void {
  if (!values.includes(ABSENT)) return
  const sampled = valuesWhere(seconds, (i) => values[i] !== ABSENT)
  if (!alwaysDue && 2 * sampled.length <= values.length) return
  const step = alwaysDue ? 0 : sampled.length > 2 ? (usualStep(sampled) ?? 0) : (usualStep(seconds) ?? 0)
  for (let i = 0, next = 0; i < values.length; i++) {
    if (values[i] !== ABSENT) {
      next++
      continue
    }
    const [since, until] = [
      seconds[i] - (sampled[next - 1] ?? -Infinity),
      (sampled[next] ?? Infinity) - seconds[i],
    ]
    if (Math.min(since, until) >= 0.75 * step) values[i] = NaN
  }
}

/** Frees a record's values now. An idle worker collects no garbage, and would hold them through the next job. */
export function release({ series }: PlantRecord): void {
  for (const { values } of series) (values.buffer as ArrayBuffer).transfer(0)
}

/**
 * For how many seconds a sample stands. A tag that is logged like clockwork and then falls silent has
 * been lost, whereas one that is logged only when it changes may rightly be silent for days.
 */
export function lifetimeOf({ seconds, values }: Series): number {
  const sampled = valuesWhere(seconds, (i) => values[i] !== ABSENT)
  const step = usualStep(sampled) ?? Infinity
  const onTime = positions(
    sampled.length,
    (i) => Math.abs(sampled[i] - sampled[i - 1] - step) <= step / 4,
  ).length
  return onTime >= Math.max(0.9 * (sampled.length - 1), 10) ? Math.max(10 * step, 600) : Infinity
}
