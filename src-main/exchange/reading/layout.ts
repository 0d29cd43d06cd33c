/** Works out what each column is for: a column per tag, or a line per tag and time. */
import { isEqual } from 'es-toolkit'
import { UserError } from '#shared/errors'
import type { Mapping } from '#shared/exchange'
import { readTimeHeading } from '../export-format'
import type { Column } from './header'
import { isNumeric } from './numbers'
import { holdsQuality, isNamedQuality, subjectOf } from './quality'
import { isStamp } from './stamps'
import { findTimeSources, mostly, whichTime, type TimeSource } from './time-columns'

export interface ValueColumn extends Column {
  quality?: Column
}

/** Columns that share a time. */
export interface Block {
  time: TimeSource
  values: ValueColumn[]
}

export interface Layout {
  /** Several where each tag has a time column of its own. */
  blocks: Block[]
  /** Set where a line holds one tag's reading. */
  perLine?: { tag: Column; unit: Column | undefined }
  /** Set for this program's own exports, whose values need no checking. */
  exported?: { plant: string | null }
}

const TAG_NAME =
  /^((tag|point|item|variable|signal|sensor|channel|parameter|metric|measurement)[ _]?(name|id|path)?|name|id)$/i
const VALUE_NAME = /^(v?value|val|reading|result|wert|valor|(numeric|float|tag)[ _]?value)$/i

export function findLayout(columns: Column[], mapping: Mapping): Layout {
  const exported = readTimeHeading(columns[0].name)
  if (exported)
    return {
      blocks: [{ time: findTimeSources([{ ...columns[0], name: 'Time' }], {})[0], values: columns.slice(1) }],
      exported,
    }
  const times = findTimeSources(columns, mapping)
  const others = columns.filter((column) => !times.some((time) => time.columns.includes(column)))
  if (others.length === 0) throw new UserError('It has no columns besides the time.')
  return findPerLine(others, times) ?? { blocks: findBlocks(withQualities(others), times) }
}

function findPerLine(columns: Column[], times: TimeSource[]): Layout | null {
  const quality =
    columns.find(holdsQuality) ?? columns.find((column) => isNamedQuality(column) && subjectOf(column) === '')
  const unit = columns.find(({ name }) => /^((eng\w*[ _.]*)?units?|uom|eu)$/i.test(name))
  const rest = columns.filter((column) => column !== quality && column !== unit)
  const words = rest.filter((column) => mostly(column, (cell) => !isNumeric(cell) && !isStamp(cell)))
  const numbers = rest.filter(({ sample }) => sample.some(isNumeric))
  const named = rest.find(({ name }) => VALUE_NAME.test(name))
  const tag = rest
    .filter(({ name }) => TAG_NAME.test(name))
    .sort((a, b) => Number(words.includes(b)) - Number(words.includes(a)))
    .at(0)
  const value = named ?? (numbers.length === 1 ? numbers[0] : undefined)
  // Unnamed, a column of words is the tag only if one time has readings under several of them.
  const unnamed = words.find((column) => column !== value && sharesTimes(column, times[0]))
  const tagColumn = tag ?? unnamed
  if (!value || !tagColumn || tagColumn === value) return null
  return {
    blocks: [{ time: onlyTime(times), values: [{ ...value, quality }] }],
    perLine: { tag: tagColumn, unit },
  }
}

function sharesTimes({ sample }: Column, { columns }: TimeSource): boolean {
  const stamps = new Set(
    columns.at(0)?.sample.map((_, i) => columns.map((column) => column.sample[i]).join()),
  )
  return new Set(sample).size > 1 && stamps.size > 0 && stamps.size <= 0.75 * sample.length
}

/** A quality column is about the tag that it names, or else the one on its left, or else, alone, the whole line. */
function withQualities(columns: Column[]): ValueColumn[] {
  const qualities = columns.filter(holdsQuality)
  const values: ValueColumn[] = columns.filter((column) => !qualities.includes(column))
  for (const quality of qualities) {
    const subject = subjectOf(quality)
    const named = values.find(({ name }) => name.replace(/[\s._:/-]*value$/i, '') === subject)
    const left = values.findLast(({ index }) => index < quality.index)
    const vouchedFor = named
      ? [named]
      : qualities.length === 1 && subject === ''
        ? values
        : left
          ? [left]
          : []
    for (const column of vouchedFor) column.quality = quality
  }
  return values
}

function findBlocks(values: ValueColumn[], times: TimeSource[]): Block[] {
  const owner = ({ index }: Column): TimeSource | undefined =>
    times.findLast(({ columns }) => columns.some((column) => column.index < index))
  const blocks = times.map((time) => ({ time, values: values.filter((column) => owner(column) === time) }))
  const paired = blocks.length > 1 && blocks.every((block) => block.values.length > 0) && values.every(owner)
  return paired ? blocks : [{ time: onlyTime(times), values }]
}

function onlyTime(times: TimeSource[]): TimeSource {
  const samples = ({ columns }: TimeSource): unknown => columns.map(({ sample }) => sample)
  if (times.every((time) => isEqual(samples(time), samples(times[0])))) return times[0]
  throw whichTime(
    times.map(({ columns }) => columns[0]),
    'Several columns hold times.',
  )
}
