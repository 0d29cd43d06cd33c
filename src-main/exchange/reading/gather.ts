/** Reads a table's lines into columns of numbers, leaving dates to be settled once all are known. */
import { UserError } from '#shared/errors'
import { EXCHANGE_LIMITS, type Mapping } from '#shared/exchange'
import { formatNumber } from '#shared/format'
import { cleanName, isUnnamed, type Column, type Header } from './header'
import type { Block, Layout } from './layout'
import { ABSENT, NumberReader, provenMark } from './numbers'
import { qualityTest } from './quality'
import { Readings } from './readings'
import { parseStamp, type Stamp } from './stamps'
import { isBlank, textOf, type Cell, type Table } from './table'
import type { TimeSource } from './time-columns'

export interface Gathered {
  groups: Readings[]
  /** Each different date, as it is written. */
  dates: string[]
  /** Lines without a readable time, such as totals. */
  untimed: { count: number; firstLine: number; firstText: string }
}

export function checkSize(rows: number, tags: number): void {
  const sizes = [
    [tags, EXCHANGE_LIMITS.tags, 'tags'],
    [rows, EXCHANGE_LIMITS.rows, 'rows'],
    [rows * tags, EXCHANGE_LIMITS.values, 'values (rows times tags)'],
  ] as const
  for (const [size, limit, what] of sizes)
    if (size > limit)
      throw new UserError(`It holds more than the limit of ${formatNumber(limit)} ${what}. Split it.`)
}

class Gatherer implements Gathered {
  readonly groups: Readings[] = []
  readonly untimed = { count: 0, firstLine: 0, firstText: '' }
  private readonly dateNumbers = new Map<string, number>()
  private readonly byTag = new Map<string, Readings>()
  private readonly readers: ((line: Cell[]) => void)[]
  private readonly fileMark: Mapping['decimal']
  private readonly width: number
  private lineNumber = 0

  constructor(
    private readonly table: Table,
    private readonly header: Header,
    private readonly layout: Layout,
    private readonly mapping: Mapping,
  ) {
    this.fileMark = provenMark(header.columns.flatMap(({ sample }) => sample))
    this.width = Math.max(...header.columns.map(({ index }) => index + 1))
    this.readers = layout.blocks.map((block) => this.blockReader(block))
  }

  get dates(): string[] {
    return [...this.dateNumbers.keys()]
  }

  take(lines: Cell[][]): void {
    const { header, width } = this
    for (const line of lines) {
      if (++this.lineNumber <= header.lineCount || isBlank(line)) continue
      const untimedBefore = this.untimed.count
      for (const read of this.readers) read(line)
      if (line.length > width && this.untimed.count === untimedBefore && !isBlank(line.slice(width))) {
        throw new UserError(
          `Line ${this.lineNumber} has ${line.length} cells under ${width} column names. A decimal comma needs quotes in a comma-separated file.`,
        )
      }
    }
    checkSize(this.lineNumber - header.lineCount - 1, this.layout.perLine ? 1 : header.columns.length - 1)
  }

  private numberReader({ sample }: Column): NumberReader {
    const mark = this.mapping.decimal ?? provenMark(sample) ?? this.fileMark
    return new NumberReader(mark, this.table.delimiter !== ';')
  }

  private blockReader(block: Block): (line: Cell[]) => void {
    const { time, values } = block
    const cells = values.map((column) => ({
      index: column.index,
      numbers: this.numberReader(column),
      quality: column.quality && {
        index: column.quality.index,
        isGood: qualityTest(column.quality, this.mapping.goodQuality),
      },
    }))
    const pushTime = this.timeReader(time)
    const groupOf = this.groupFinder(block)
    return (line) => {
      const group = pushTime(line, groupOf)
      if (!group) return
      for (let i = 0; i < cells.length; i++) {
        const { index, numbers, quality } = cells[i]
        const value = numbers.read(line[index])
        const isBad =
          (quality && !quality.isGood(line[quality.index])) || (value === ABSENT && this.layout.perLine)
        group.values[i].push(isBad ? NaN : value)
      }
    }
  }

  private groupFinder({ time, values }: Block): (line: Cell[]) => Readings {
    const { perLine } = this.layout
    const add = (tags: Readings['tags']): Readings =>
      this.groups[this.groups.push(new Readings(time, tags)) - 1]
    if (!perLine) {
      const group = add(values.map(({ name, unit }) => ({ name, unit })))
      return () => group
    }
    return (line) => {
      const written = textOf(line[perLine.tag.index])
      const unit = perLine.unit && textOf(line[perLine.unit.index])
      const key = `${written}\n${unit}`
      let group = this.byTag.get(key)
      if (group) return group
      const name = cleanName(written) || 'Unnamed'
      const tags = values.map((column) => ({
        name: values.length > 1 ? `${name} ${column.name}` : name,
        unit: perLine.unit ? cleanName(line[perLine.unit.index]) : column.unit,
      }))
      group = this.groups.find((each) => each.tags[0].name === tags[0].name) ?? add(tags)
      const [was, is] = [group.tags[0].unit, tags[0].unit]
      if (was && is && was.toLowerCase() !== is.toLowerCase()) {
        throw new UserError(
          `On line ${this.lineNumber} the unit of "${name}" changes from ${was} to ${is}. Export it in one unit.`,
        )
      }
      this.byTag.set(key, group)
      checkSize(0, this.groups.length * values.length)
      return group
    }
  }

  /** Adds a line's time to its group, and returns that. A line with no time has none. */
  private timeReader(
    source: TimeSource,
  ): (line: Cell[], groupOf: (line: Cell[]) => Readings) => Readings | null {
    const numbers = source.kind === 'numbers' ? this.numberReader(source.columns[0]) : null
    let last: Stamp | null = null
    return (line, groupOf) => {
      const stamp =
        source.kind === 'stamps' ? withDateCarried(parseStamp(stampText(line, source.columns)), last) : null
      if (stamp?.date && source.columns.length > 1) last = stamp
      const number =
        source.kind === 'period' ? groupOf(line).times.length : numbers?.read(line[source.columns[0].index])
      if (!stamp && !Number.isFinite(number)) return this.skip(line, source)
      const group = groupOf(line)
      group.dates.push(stamp ? this.dateNumber(stamp.date) : -1)
      group.times.push(number ?? stamp?.milliseconds ?? 0)
      group.offsets.push(stamp?.offset ?? NaN)
      return group
    }
  }

  private dateNumber(date: string): number {
    const { dateNumbers } = this
    // A copy, since a slice would keep the whole chunk of text that it came from.
    if (!dateNumbers.has(date)) dateNumbers.set(structuredClone(date), dateNumbers.size)
    return dateNumbers.get(date) ?? 0
  }

  private skip(line: Cell[], source: TimeSource): null {
    const text = stampText(line, source.columns)
    const names = this.header.columns.map(({ index }) => cleanName(line[index]))
    const isHeader = source.columns.every(({ index, heading }) => cleanName(line[index]) === heading)
    if (
      isHeader &&
      this.header.columns.some((column, i) => !isUnnamed(column) && names[i] !== column.heading)
    ) {
      throw new UserError(
        `Line ${this.lineNumber} begins another table, with other columns. Import each table from a file of its own.`,
      )
    }
    // Side by side, one tag's readings end before another's.
    if (text === '' && this.readers.length > 1) return null
    if (this.untimed.count++ === 0)
      Object.assign(this.untimed, { firstLine: this.lineNumber, firstText: text })
    return null
  }
}

/** A log may write the date only on each day's first row. It holds until the time of day falls. */
function withDateCarried(stamp: Stamp | null, last: Stamp | null): Stamp | null {
  const isSameDay = stamp?.date === '' && last && (stamp.milliseconds ?? 0) >= (last.milliseconds ?? 0)
  return isSameDay ? { ...stamp, date: last.date } : stamp
}

function stampText(line: Cell[], columns: readonly Column[]): string {
  const first = textOf(line[columns[0].index])
  if (columns.length === 1) return first
  return `${first.replace(/[T ]0?0:00(:00)?$/, '')} ${textOf(line[columns[1].index])}`.trim()
}

export async function gather(
  table: Table,
  header: Header,
  layout: Layout,
  mapping: Mapping,
  progress: (done: number) => void,
): Promise<Gathered> {
  checkSize(0, layout.blocks.flatMap(({ values }) => values).length)
  const gatherer = new Gatherer(table, header, layout, mapping)
  await table.read((lines, done) => {
    gatherer.take(lines)
    progress(done)
  })
  return gatherer
}
