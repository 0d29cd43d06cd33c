/** Cuts a record, stored or imported, into the slow periods that can be learned from. */
import { mean, median, range, uniq } from 'es-toolkit'
import { isShown, staleAfter } from '#shared/tag'
import { slotOf, type Plant } from '../../plants/plant'
import type { Period, Seen } from './gather'
import type { Problem } from './problem'

/** One tag's good readings, in time order. */
export interface Series {
  seconds: Float64Array
  values: Float64Array
}

export interface PlantRecord {
  /** Reads one tag, so that only one need be in memory. A record may hold only some of them. */
  seriesOf(tag: string): Series | undefined
  seconds: number
  /** Stretches not to learn from: equipment was at fault, or the record has no rows. */
  unusable: readonly (readonly [number, number])[]
}

export function withoutGaps(seconds: Float64Array, values: Float64Array): Series {
  // A column can have a million rows, and filtering a typed array is slow.
  if (!values.includes(NaN)) return { seconds, values }
  return {
    seconds: seconds.filter((_, row) => !Number.isNaN(values[row])),
    values: values.filter((value) => !Number.isNaN(value)),
  }
}

/** The usual time between readings. */
export function spacingOf({ seconds }: Series): number {
  if (seconds.length < 2) return 0
  const stride = Math.ceil(seconds.length / 1000)
  return median(range(1, seconds.length, stride).map((row) => seconds[row] - seconds[row - 1]))
}

/** The tags that a problem reads or moves itself. */
export function tagsOf({ states, setpoints, disturbances }: Problem): string[] {
  return uniq([...states, ...setpoints, ...disturbances].map(({ tag }) => tag))
}

/** What a supervisor would have seen of one tag at the end of each period. NaN where it has a gap. */
function resample(
  plant: Plant,
  slot: number,
  series: Series,
  count: number,
  period: number,
): [number[], number[]] {
  const { sensor, role } = plant.tags[slot]
  const spacing = spacingOf(series)
  const each = Math.max(
    Math.round(period / Math.max(sensor?.everySeconds ?? 0, plant.scanSeconds, spacing)),
    1,
  )
  const oldest = Math.max(staleAfter(sensor ?? {}, plant.scanSeconds), 1.5 * spacing)
  // A reading tells of the time before it, but a set-point acts on the time after.
  const lead = role === 'setpoint' || role === 'actuator' ? 1 : 0
  let row = 0
  const valueAt = (time: number): number => {
    while (series.seconds[row + 1] <= time) row++
    const age = time - series.seconds[row]
    return age >= 0 && age <= oldest ? series.values[row] : NaN
  }
  const readings = range(count).map((k) =>
    range(each).map((j) => valueAt(period * (k + (j + 1 - lead) / each))),
  )
  const isFlat = (values: number[]): boolean => values.every((value) => value === values[0])
  const frozenIfFlat = !!sensor?.noise && each > 2 && readings.filter(isFlat).length < count / 2
  return [
    readings.map((values) => (frozenIfFlat && isFlat(values) ? NaN : mean(values))),
    readings.map((values) => values[each - 1]),
  ]
}

/** The loops that are known to stay near the problem's set-points. */
function followersOf(plant: Plant, problem: Problem): { pv: string; setpoint: string; tolerance: number }[] {
  return problem.setpoints.flatMap(({ tag, tolerance }) =>
    plant.loops.flatMap(({ pv, setpoint }) =>
      setpoint === tag && tolerance ? { pv, setpoint, tolerance } : [],
    ),
  )
}

/** What was seen at the end of each period. A valve or set-point that is not on record is taken as nominal. */
function observations(plant: Plant, problem: Problem, record: PlantRecord, period: number): Seen[] {
  const count = Math.floor(record.seconds / period)
  const own = new Set([...tagsOf(problem), ...Object.keys(problem.held)])
  const assumed = Float64Array.from(plant.tags, ({ role, nominal }) =>
    role === 'actuator' || role === 'setpoint' ? nominal : NaN,
  )
  const seen = range(count).map(() => ({ mean: assumed.slice(), latest: assumed.slice() }))
  const unrecorded: number[] = []
  // Many plants log what a loop measured, and not what it was asked for.
  const standIn = (id: string): Series | undefined => {
    const loop = followersOf(plant, problem).find(({ setpoint }) => setpoint === id)
    return loop && record.seriesOf(loop.pv)
  }
  plant.tags.forEach((tag, slot) => {
    const { id, role } = tag
    const series = isShown(tag) ? (record.seriesOf(id) ?? standIn(id)) : undefined
    if (!series && own.has(id) && role !== 'derived') unrecorded.push(slot)
    if (!series) return
    const [means, latest] = resample(plant, slot, series, count, period)
    seen.forEach((each, k) => ([each.mean[slot], each.latest[slot]] = [means[k], latest[k]]))
  })
  for (const values of seen.flatMap(({ mean, latest }) => [mean, latest])) {
    plant.dynamics.derive(values)
    for (const slot of unrecorded) values[slot] = NaN
  }
  return seen
}

/** Leaves out what is unusable, and where a loop was not following its set-point. Bad values stay, as NaN. */
export function recordedPeriods(
  plant: Plant,
  problem: Problem,
  record: PlantRecord,
  period: number,
): Period[] {
  const seen = observations(plant, problem, record, period)
  const followers = followersOf(plant, problem).map(({ pv, setpoint, tolerance }) => {
    return { pv: slotOf(plant, pv), setpoint: slotOf(plant, setpoint), tolerance }
  })
  const sound = seen.map(
    ({ mean }) =>
      !followers.some(({ pv, setpoint, tolerance }) => Math.abs(mean[pv] - mean[setpoint]) > tolerance),
  )
  for (const [from, to] of record.unusable)
    sound.fill(false, Math.floor(from / period), Math.ceil(to / period))
  return seen.flatMap((after, k) => (k > 0 && sound[k - 1] && sound[k] ? { before: seen[k - 1], after } : []))
}
