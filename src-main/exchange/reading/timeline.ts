/** Puts readings in order of time, without losing any to a repeated stamp or to the clocks going back. */
import type { TimeUnit } from '#shared/exchange'
import { DAY_ZERO } from '../spreadsheet-days'
import { positions, valuesAt, valuesWhere } from './arrays'
import { mayBeRepeatedHour } from './clock-changes'
import { OpenQuestion } from './question'
import type { Readings } from './readings'

export const HOUR = 3_600_000
const DAY = 24 * HOUR
/** A spreadsheet shows a duration as a date, counted from its day zero, which is long before this. */
const FIRST_REAL_DATE = Date.UTC(1905, 0, 1)

/** Milliseconds in one, and the instant from which they count, if they do. */
const UNITS: Readonly<Record<TimeUnit, { size: number; zero?: number; offset?: number }>> = {
  ms: { size: 1 },
  s: { size: 1000 },
  min: { size: 60_000 },
  h: { size: HOUR },
  d: { size: DAY },
  'epoch-ms': { size: 1, zero: 0, offset: 0 },
  'epoch-s': { size: 1000, zero: 0, offset: 0 },
  spreadsheet: { size: DAY, zero: DAY_ZERO.usual },
}

/** A group's times. The first three arrays run in step. */
export class Timeline {
  /** Which of the group's readings each entry is. */
  order: Uint32Array
  /** Milliseconds on a clock that never jumps. */
  instants: Float64Array
  /** Minutes east of UTC, by reading; NaN where the file gave none. */
  readonly offsets: Float64Array
  readonly isDated: boolean

  /** `midnights` is by date number. Readings on a date that does not exist are left out. */
  constructor({ source, ...readings }: Readings, midnights: readonly number[], hasDates: boolean) {
    const [dates, times] = [readings.dates.array, readings.times.array]
    const unit =
      source.kind === 'numbers'
        ? UNITS[source.unit]
        : { size: source.kind === 'period' ? 1000 * source.seconds : 1 }
    const offsets = (this.offsets = readings.offsets.array)
    if (unit.offset !== undefined) offsets.fill(unit.offset)
    // Days and hours are written to few decimals, and mean the nearest second.
    const grain = unit.size >= HOUR && isCoarse(times, unit.size) ? 1000 : 1
    const all = times.map((time, i) => {
      const zero = dates[i] < 0 ? (unit.zero ?? 0) : midnights[dates[i]]
      return zero + grain * Math.round((time * unit.size) / grain) - 60_000 * (offsets[i] || 0)
    })
    this.order = positions(all.length, (i) => Math.abs(all[i]) < 8e15)
    const isTimeOfDay = source.kind === 'stamps' && !hasDates
    if (isNewestFirst(all, isTimeOfDay ? DAY / 2 : Infinity)) this.order.reverse()
    this.instants = valuesAt(all, this.order)
    if (isTimeOfDay) this.passMidnights()
    const isDuration = this.instants[0] < FIRST_REAL_DATE
    this.isDated = !isDuration && (source.kind === 'stamps' ? hasDates : unit.zero !== undefined)
  }

  /** Where the clock steps back an hour, on a night when clocks do: the entries that begin a second pass. */
  findFolds(): number[] {
    const { instants } = this
    if (!this.isDated || !Number.isNaN(this.offsets[0])) return []
    const step = (i: number): number => instants[i] - instants[i - 1]
    const folds: number[] = []
    for (let i = 1; i < instants.length; i++) {
      if (step(i) > 0 || step(i) <= -HOUR) continue
      if (step(i - 1) <= 0 || step(i + 1) <= 0) continue
      const nearby = [i - 2, i - 1, i + 1, i + 2].map(step).filter((each) => !Number.isNaN(each))
      const across = step(i) + HOUR
      const fits = nearby.every((each) => each > 0) && across <= 2 * Math.max(...nearby)
      const isSameHour = hourOf(instants[i]) === hourOf(instants[i - 1])
      if (fits && isSameHour && mayBeRepeatedHour(instants[i], step(i) < 0)) folds.push(i)
    }
    return folds
  }

  /** Moves everything from each repeated hour's second pass on by an hour. `hours` are their starts. */
  unfold(hours: readonly number[], folds: readonly number[]): void {
    const secondPass = (hour: number): number =>
      folds.find((i) => hourOf(this.instants[i]) === hour) ?? Infinity
    const changes = hours.map((hour) => ({ hour, from: secondPass(hour) }))
    this.instants = this.instants.map((instant, i) => {
      const passed = changes.filter(
        ({ hour, from }) => instant >= hour + HOUR || (instant >= hour && i >= from),
      )
      return instant + HOUR * passed.length
    })
  }

  /** Returns whether anything was out of order. Equal times keep their order. */
  sort(): boolean {
    const { instants, order } = this
    if (instants.every((instant, i) => i === 0 || instant >= instants[i - 1])) return false
    const sorted = positions(order.length).sort((a, b) => instants[a] - instants[b] || a - b)
    this.order = sorted.map((i) => order[i])
    this.instants = valuesAt(instants, sorted)
    return true
  }

  /** Spreads the readings that share a stamp evenly up to the next. Returns how many it moved. */
  spread(periodSeconds: number | undefined): number {
    const { instants } = this
    if (!instants.some((instant, i) => instant === instants[i - 1])) return 0
    const usual = usualStep(instants)
    let moved = 0
    for (let first = 0, end = 1; first < instants.length; first = end++) {
      while (instants[end] === instants[first]) end++
      const count = end - first
      if (count === 1) continue
      const span = Math.min(
        (instants[end] ?? Infinity) - instants[first],
        usual ?? 1000 * count * (periodSeconds ?? Infinity),
      )
      if (span === Infinity)
        throw new OpenQuestion(
          'periodSeconds',
          'Every row has the same time. What is the sample period, in seconds between rows?',
        )
      // Whole milliseconds where there is room for them, but never two readings at one instant.
      const round = span >= count ? Math.floor : Number
      for (let i = 1; i < count; i++) instants[first + i] += round((i * span) / count)
      moved += count - 1
    }
    return moved
  }

  /** Times of day alone start again at midnight. */
  private passMidnights(): void {
    const { instants } = this
    for (let i = 1, days = 0; i < instants.length; i++) {
      if (instants[i] + days * DAY < instants[i - 1] - DAY / 2) days++
      instants[i] += days * DAY
    }
  }
}

export function hourOf(instant: number): number {
  return HOUR * Math.floor(instant / HOUR)
}

/** The median step between different times. */
export function usualStep(times: Float64Array): number | undefined {
  const steps = times.map((time, i) => time - times[i - 1])
  const rises = valuesWhere(steps, (i) => steps[i] > 0).sort()
  return rises[(rises.length - 1) >> 1]
}

function isCoarse(times: Float64Array, size: number): boolean {
  return times.every(
    (time, i) => i === 0 || time === times[i - 1] || Math.abs(time - times[i - 1]) * size > 900,
  )
}

/** Steps longer than `longest` have no say. */
function isNewestFirst(instants: Float64Array, longest: number): boolean {
  let rises = 0
  for (let i = 1; i < instants.length; i++) {
    const step = instants[i] - instants[i - 1]
    if (Math.abs(step) < longest) rises += Math.sign(step)
  }
  return rises < 0
}
