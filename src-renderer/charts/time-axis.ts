/** The ticks and labels of a time axis: in time since a run began, or by the plant's own calendar. */
import { range, uniq } from 'es-toolkit'
import { formatClock, formatNumber } from '#shared/format'
import { clockText, plantClock, readingOf, secondsAtReading } from '#shared/plant-clock'
import type { ImportSource } from '#shared/run'
import { timeText } from '#shared/run-part'
import type { Axis } from './chart'
import { spanOf, type Stretch } from './stretch'

const DAY = 86_400
const YEAR = 365.25 * DAY
const MOST_TICKS = 6
const CLOCK_STEPS = [1, 5, 10, 30, 60, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200]
const DAY_STEPS = [1, 2, 5, 10, 20, 50, 100, 200]
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 36, 60, 120, 240]

type Ticks = Required<Pick<Axis, 'ticks' | 'formatTick'>>

export function timeAxis(stretch: Stretch, source: ImportSource | null = null): Axis {
  const clock = source && plantClock(source)
  return {
    range: stretch,
    ...(source && clock ? calendarTicks(stretch, source, clock) : elapsedTicks(stretch)),
    format: (seconds) => timeText(seconds, source),
  }
}

function stepFor(wanted: number, steps: readonly number[]): number {
  return steps.find((step) => step >= wanted) ?? Math.ceil(wanted)
}

function multiplesWithin([from, to]: Stretch, step: number): number[] {
  return range(Math.ceil(from / step), Math.floor(to / step) + 1).map((count) => count * step)
}

function secondsStepFor(wanted: number): number {
  return stepFor(wanted, [...CLOCK_STEPS, ...DAY_STEPS.map((days) => days * DAY)])
}

function elapsedTicks(stretch: Stretch): Ticks {
  const wanted = spanOf(stretch) / MOST_TICKS
  const step = wanted > YEAR / 2 ? YEAR * Math.ceil(wanted / YEAR) : secondsStepFor(wanted)
  const formatTick = (seconds: number): string => {
    if (step >= YEAR) return `${formatNumber(seconds / YEAR)} y`
    return step >= DAY ? `${formatNumber(seconds / DAY)} d` : formatClock(seconds, step < 60)
  }
  return { ticks: multiplesWithin(stretch, step), formatTick }
}

/** At round readings of the clock, which a clock change moves against the run's seconds. */
function calendarTicks(stretch: Stretch, source: ImportSource, clock: (seconds: number) => string): Ticks {
  const wanted = spanOf(stretch) / MOST_TICKS
  const [from, to] = stretch.map((seconds) => readingOf(clock(seconds)))
  const months = wanted > 20 * DAY ? stepFor((12 * wanted) / YEAR, MONTH_STEPS) : 0
  const step = secondsStepFor(wanted)
  const readings = months
    ? multiplesWithin([monthOf(from), monthOf(to)], months).map((month) => Date.UTC(1970, month))
    : multiplesWithin([from, to], 1000 * step)
  const formatTick = (seconds: number): string => {
    const [date, time] = clockText(readingOf(clock(seconds)), '').split('T')
    if (months) return date.slice(0, months < 12 ? 'yyyy-mm'.length : 'yyyy'.length)
    return step >= DAY || time === '00:00:00' ? date : time.slice(0, step < 60 ? 8 : 5)
  }
  const ticks = uniq(readings.map((reading) => secondsAtReading(reading, source)))
  return { ticks: ticks.filter((seconds) => seconds >= stretch[0] && seconds <= stretch[1]), formatTick }
}

/** Counted from January 1970. */
function monthOf(reading: number): number {
  const date = new Date(reading)
  return 12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth()
}
