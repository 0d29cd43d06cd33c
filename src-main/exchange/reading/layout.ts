/** Works out what each column is for: a column per tag, or a line per tag and time. */
import { isEqual } from 'es-toolkit'
import { UserError } from '#shared/errors'
import { NO_QUALITY, type Mapping } from '#shared/exchange'
import { isUnit } from '#shared/units'
import { readTimeHeading } from '../export-format'
import { isUnnamed, mostly, type Column } from './header'
import { isNumeric } from './numbers'
import {
  codesOf,
  holdsQuality,
  isNamedQuality,
  mayHoldQuality,
  seemsToJudge,
  speaksOfQuality,
  subjectOf,
  whichIsGood,
} from './quality'
import { isStamp } from './stamps'
import { isState } from './states'
import { textOf } from './table'
import { findTimeSources, whichTime, type TimeSource } from './time-columns'
import { REMARK_NAME, TAG_NAME, TIME_WORD, UNIT_NAME, VAGUE_TAG_NAME, VALUE_NAME } from './vocabulary'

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
  perLine?: {
    tag: Column
    unit: Column | undefined
    /** Columns that may turn out to be qualities. */
    doubted: Column[]
  }
  /** Set for this program's own exports, whose values need no checking. */
  exported?: { plant: string | null }
}

/** As in FT200 or 21-WI-101. */
const INSTRUMENT = /[A-Z]{2}[-_. ]?\d{2}/

export function findLayout(columns: Column[], mapping: Mapping): Layout {
  const exported = readTimeHeading(columns[0].name)
  if (exported)
    return {
      blocks: [
        {
          time: findTimeSources([{ ...columns[0], name: 'Time' }], { ...mapping, timeColumn: undefined })[0],
          values: columns.slice(1),
        },
      ],
      exported,
    }
  const { goodQuality } = mapping
  const times = findTimeSources(columns, mapping)
  const others = columns.filter((column) => !times.some((time) => time.columns.includes(column)))
  if (others.length === 0) throw new UserError('It has no columns besides the time.')
  return (
    findPerLine(others, times, goodQuality) ?? {
      blocks: findBlocks(withQualities(others, goodQuality), times),
    }
  )
}

function findPerLine(columns: Column[], times: TimeSource[], goodQuality: string | undefined): Layout | null {
  const qualities = columns.filter(
    (column) => holdsQuality(column) || (isNamedQuality(column) && subjectOf(column) === ''),
  )
  const plainQuality =
    columns.find(
      (column) =>
        !VALUE_NAME.test(column.name) &&
        speaksOfQuality(column) &&
        (qualities.includes(column) || !column.sample.some(isNumeric)),
    ) ?? qualities.at(0)
  const unit =
    columns.find(({ name }) => UNIT_NAME.test(name)) ??
    columns.find((column) =>
      mostly(column, (cell) => isUnit(textOf(cell)) && /[/%°]|^[mkµ]\p{L}/u.test(textOf(cell))),
    )
  const rest = columns.filter((column) => ![plainQuality, unit, ...qualities].includes(column))
  const tag = findTagColumn(rest, times[0])
  if (!tag) return null
  const others = rest.filter((column) => column !== tag)
  const named = others.filter(({ name }) => VALUE_NAME.test(name))
  const numeric = named.length > 0 ? named : others.filter(({ sample }) => sample.some(isNumeric))
  if (numeric.length === 0) return null
  const candidates = plainQuality
    ? []
    : others.filter((column) => column !== numeric[0] && mayHoldQuality(column))
  const isAnswer = (code: string): boolean => code.toLowerCase() === goodQuality?.toLowerCase()
  const quality =
    goodQuality === NO_QUALITY
      ? undefined
      : (plainQuality ?? candidates.find((column) => codesOf(column).some(isAnswer)))
  const values = numeric.filter((column) => column !== quality).map((value) => ({ ...value, quality }))
  return {
    blocks: [{ time: onlyTime(times), values }],
    perLine: { tag, unit, doubted: quality || goodQuality === NO_QUALITY ? [] : candidates },
  }
}

function findTagColumn(columns: readonly Column[], time: TimeSource): Column | undefined {
  const repeats = ({ sample }: Column): boolean => new Set(sample).size <= 0.75 * sample.length
  const words = columns.filter((column) =>
    mostly(column, (cell) => !isNumeric(cell) && !isStamp(cell) && !isState(cell)),
  )
  const numbers = columns.filter(({ sample }) => sample.some(isNumeric))
  const value =
    columns.find(({ name }) => VALUE_NAME.test(name)) ??
    (numbers.length === 1 && isUnnamed(numbers[0]) ? numbers[0] : undefined)
  const repeating = words.filter(
    (column) => column !== value && repeats(column) && !REMARK_NAME.test(column.name),
  )
  return (
    words.find(({ name }) => TAG_NAME.test(name)) ??
    repeating.find(({ name }) => VAGUE_TAG_NAME.test(name)) ??
    columns.find((column) => value && repeats(column) && /^(tag|point|id$)/i.test(column.name)) ??
    // Under any other name, words are tags where they lead up to a bare value, or share out one time.
    repeating.find((column) => (value && column.index < value.index) || sharesTimes(column, time)) ??
    repeating.find(
      (column) =>
        codesOf(column).length > 1 &&
        codesOf(column).every((code) => INSTRUMENT.test(code)) &&
        numbers.length <= 2,
    )
  )
}

/** Whether times repeat, but hardly ever under the same word. */
function sharesTimes({ sample }: Column, { columns }: TimeSource): boolean {
  const times = sample.map((_, i) => columns.map((column) => column.sample[i]).join())
  const readings = new Set(times.map((time, i) => `${time} ${sample[i]}`))
  return (
    columns.length > 0 && new Set(times).size <= 0.75 * sample.length && readings.size >= 0.9 * sample.length
  )
}

/** A quality column is about the tag that it names, or else the one on its left, or else, alone, the whole line. */
function withQualities(columns: Column[], goodQuality: string | undefined): ValueColumn[] {
  if (goodQuality === NO_QUALITY) return columns
  const doubted = columns.filter((column, i) => !holdsQuality(column) && seemsToJudge(column, columns[i - 1]))
  if (doubted.length > 0 && goodQuality === undefined) throw whichIsGood(doubted[0], codesOf(doubted[0]))
  const qualities = columns.filter((column) => holdsQuality(column) || doubted.includes(column))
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
  const paired =
    blocks.length > 1 &&
    blocks.every((block) => block.values.length > 0) &&
    values.every(owner) &&
    areAlike(times)
  return paired ? blocks : [{ time: onlyTime(times), values }]
}

/** Times that go with a tag each are named alike. Beside a logger's own clock, others say when a peak came. */
function areAlike(times: readonly TimeSource[]): boolean {
  const named = times.map(({ columns }) => columns[0]).filter((column) => !isUnnamed(column))
  return (
    new Set(named.map(({ heading }) => TIME_WORD.test(heading) || /time|date|stamp/i.test(heading))).size < 2
  )
}

function onlyTime(times: TimeSource[]): TimeSource {
  const samples = ({ columns }: TimeSource): unknown => columns.map(({ sample }) => sample)
  if (times.every((time) => isEqual(samples(time), samples(times[0])))) return times[0]
  throw whichTime(
    times.map(({ columns }) => columns[0]),
    'Several columns hold times.',
  )
}
