/** One time axis for all of a file's tags, and the plant's clock along it. */
import { sumBy, uniq } from 'es-toolkit'
import { UserError } from '#shared/errors'
import type { Mapping } from '#shared/exchange'
import { counted, formatNumber } from '#shared/format'
import { clockText } from '#shared/plant-clock'
import type { ImportSource } from '#shared/run'
import { valuesWhere } from './arrays'
import { resolveDates } from './dates'
import { quoted } from './question'
import type { Gathered } from './readings'
import { parseStamp } from './stamps'
import { HOUR, hourOf, Timeline } from './timeline'

const YEAR = 366 * 24 * HOUR

export interface TimeAxis {
  /** Milliseconds of each row. */
  instants: Float64Array
  /** One for each group of readings. */
  timelines: Timeline[]
  clock: Omit<ImportSource, 'file'>
  warnings: string[]
}

export function buildTimeAxis(
  { groups, dates, untimed, unreadable, otherTables }: Gathered,
  mapping: Mapping,
): TimeAxis {
  const hasDates = dates.some(Boolean)
  const midnights = resolveDates(dates, mapping.dateOrder).map((midnight, i) =>
    hasDates && !dates[i] ? NaN : midnight,
  )
  const timelines = groups.map((group) => new Timeline(group, midnights, hasDates))
  const warnings: string[] = []

  const timed = sumBy(timelines, ({ order }) => order.length)
  const lost = untimed.count + sumBy(groups, ({ times }) => times.length) - timed
  const example =
    unreadable.example || untimed.example || quoted(dates[midnights.findIndex(Number.isNaN)] ?? '')
  if (timed === 0 || lost > timed + 10)
    throw new UserError(`Most of its times cannot be read, such as ${example}.`)
  if (unreadable.count > Math.max(0.01 * timed, 1))
    throw new UserError(
      `${formatNumber(unreadable.count)} of its times are in no known form, such as ${example}. Write them like 2024-03-13 06:00:00.`,
    )
  const leftOut = Math.max(lost, unreadable.count)
  if (leftOut > 0)
    warnings.push(`Left out ${counted(leftOut, 'line')} with no readable time, such as ${example}.`)
  if (otherTables.count > 0)
    warnings.push(
      `Left out ${counted(otherTables.count, 'table')} with no readings over time, such as ${otherTables.example}.`,
    )

  const folds = timelines.map((timeline) => timeline.findFolds())
  const hours = uniq(timelines.flatMap(({ instants }, i) => folds[i].map((at) => hourOf(instants[at])))).sort(
    (a, b) => a - b,
  )
  if (hours.length > 0) timelines.forEach((timeline, i) => timeline.unfold(hours, folds[i]))
  for (const hour of hours)
    warnings.push(
      `The clocks went back, so the hour from ${clockText(hour, '').replace('T', ' ')} comes twice. Both are kept, in order.`,
    )

  if (timelines.filter((timeline) => timeline.sort()).length > 0)
    warnings.push('Some rows were out of order, and have been sorted by time.')
  // Among other tags, one with a single stamp is not worth a question.
  const period = mapping.periodSeconds ?? (timelines.length > 1 ? 0.001 : undefined)
  const moved = sumBy(timelines, (timeline) => timeline.spread(period))
  if (moved > 0)
    warnings.push(
      `${counted(moved, 'row')} repeated a time stamp. All are kept, spread evenly up to the next stamp.`,
    )

  const instants = unite(timelines)
  const clock = timelines[0].isDated
    ? clockAlong(instants[0], timelines, hours)
    : { start: givenStart(mapping) }
  const leap = instants.findIndex((instant, i) => instant - instants[i - 1] > YEAR)
  if (leap > 0) {
    const [from, to] = [instants[leap - 1], instants[leap]].map((instant) => clockText(instant, ''))
    warnings.push(`There are no rows for over a year, from ${from} to ${to}. Check for a wrong date.`)
  }
  return { instants, timelines, clock, warnings }
}

function unite(timelines: readonly Timeline[]): Float64Array {
  if (timelines.length === 1) return timelines[0].instants
  const all = new Float64Array(sumBy(timelines, ({ instants }) => instants.length))
  let filled = 0
  for (const { instants } of timelines) {
    all.set(instants, filled)
    filled += instants.length
  }
  return valuesWhere(all.sort(), (i) => all[i] !== all[i - 1])
}

function textAt(instant: number, offset: number): string {
  if (Number.isNaN(offset)) return clockText(instant, '')
  const size = clockText(60_000 * Math.abs(offset), '').slice(11, 16)
  return clockText(instant + 60_000 * offset, offset === 0 ? 'Z' : `${offset < 0 ? '-' : '+'}${size}`)
}

function clockAlong(
  first: number,
  timelines: readonly Timeline[],
  repeatedHours: readonly number[],
): TimeAxis['clock'] {
  const stretches = timelines
    .flatMap(({ instants, order, offsets }) => {
      const changes = order
        .keys()
        .filter((i) => i === 0 || !Object.is(offsets[order[i]], offsets[order[i - 1]]))
      return changes.map((i) => ({ instant: instants[i], offset: offsets[order[i]] })).toArray()
    })
    .sort((a, b) => a.instant - b.instant)
    .filter(({ offset }, i, all) => i === 0 || !Object.is(offset, all[i - 1].offset))
  if (stretches.length > 1 && stretches.some(({ offset }) => Number.isNaN(offset)))
    throw new UserError(
      'Some of its times give an offset from UTC and some do not, so they cannot be put in order.',
    )
  const isHasty = stretches.some(({ instant }, i) => i > 1 && instant - stretches[i - 1].instant < 24 * HOUR)
  if (isHasty && uniq(stretches.map(({ offset }) => offset)).length > 2)
    throw new UserError(
      'Its offset from UTC changes more than once in a day. If times such as 06:00-07:00 are ranges, keep only their starts.',
    )
  const clockChanges = [
    ...stretches
      .slice(1)
      .map(({ instant, offset }) => ({ seconds: (instant - first) / 1000, clock: textAt(instant, offset) })),
    ...repeatedHours.map((hour, i) => ({
      seconds: (hour + HOUR * (i + 1) - first) / 1000,
      clock: clockText(hour, ''),
    })),
  ]
  return { start: textAt(first, stretches[0].offset), ...(clockChanges.length > 0 && { clockChanges }) }
}

function givenStart({ start }: Mapping): string | null {
  if (start === undefined) return null
  const stamp = /^\d{4}-/.test(start) ? parseStamp(start) : null
  const midnight = stamp ? resolveDates([stamp.date], undefined)[0] : NaN
  if (!stamp || Number.isNaN(midnight))
    throw new UserError(`Write the start like 2024-03-13T06:00, not ${quoted(start)}.`)
  return textAt(midnight + (stamp.milliseconds ?? 0) - 60_000 * (stamp.offset || 0), stamp.offset)
}
