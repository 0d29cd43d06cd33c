/** Reads the lines under one header into columns of numbers, leaving dates to be settled once all are known. */
import { UserError } from '#shared/errors'
import type { Mapping } from '#shared/exchange'
import { cleanName, isUnnamed, mostly, type Column, type Header } from './header'
import type { Block, Layout } from './layout'
import { decimalMarkOf, provenMark } from './marks'
import { ABSENT, isNumeric, NumberReader } from './numbers'
import { codesOf, qualityTest, whichIsGood } from './quality'
import { checkSize, Readings, type Gathered, type ReadTag } from './readings'
import { isStamp, parseStamp, type Stamp } from './stamps'
import { isBlank, textOf, type Cell } from './table'
import type { TimeSource } from './time-columns'

type GroupFinder = (line: Cell[]) => Readings

const FAILURE = /bad|fail|time ?out|shutdown|error|no data|^n\/?a$|nan|null|^#|configure|scan off|range/i
/** WinCC notes its own starts, stops and counts among the readings. */
const LOGGER_NOTE = /^\$RT_\w+\$$/

export class Section {
  private readonly readers: ((line: Cell[]) => boolean)[]
  private readonly byTag = new Map<string, Readings>()
  private readonly fileMark: Mapping['decimal']
  private readonly width: number

  constructor(
    readonly header: Header,
    readonly layout: Layout,
    private readonly mapping: Mapping,
    private readonly delimiter: string | null,
    private readonly gathered: Gathered,
  ) {
    checkSize(0, layout.blocks.flatMap(({ values }) => values).length)
    this.fileMark = layout.exported ? 'point' : provenMark(header.columns.flatMap(({ sample }) => sample))
    this.width = header.width
    this.readers = layout.blocks.map((block) => this.blockReader(block))
  }

  /** Returns whether the line was one of this table's. */
  read(line: Cell[]): boolean {
    const { layout, width, header } = this
    if (layout.perLine && LOGGER_NOTE.test(textOf(line[layout.perLine.tag.index]))) return true
    let isTimed = false
    for (const read of this.readers) if (read(line)) isTimed = true
    if (!isTimed) return false
    if (
      (line.length > width && !isBlank(line.slice(width))) ||
      header.spacers.some((index) => textOf(line[index]))
    ) {
      throw new UserError(
        `Line ${this.gathered.line} has ${line.length} cells under ${width - header.spacers.length} column names. A decimal comma needs quotes in a comma-separated file.`,
      )
    }
    return true
  }

  /** Whether a line names the same columns again, as at the top of each page. */
  isRepeatedBy(line: readonly Cell[]): boolean {
    const headings = this.header.columns.filter((column) => !isUnnamed(column)).map(({ heading }) => heading)
    return line.map(cleanName).filter(Boolean).join('\n') === headings.join('\n')
  }

  /** What a line has where its time belongs. */
  timeTextOf(line: readonly Cell[]): string {
    return timeText(this.layout.blocks[0].time, line)
  }

  private numberReader(column: Column): NumberReader {
    const { mapping, fileMark, delimiter, layout } = this
    if (mapping.decimal) return new NumberReader(mapping.decimal, false)
    const isOneTag = !layout.perLine && !layout.exported
    return new NumberReader(...decimalMarkOf(column.sample, { fileMark, delimiter, isOneTag }))
  }

  private blockReader(block: Block): (line: Cell[]) => boolean {
    const { time, values } = block
    const cells = values.map((column) => ({
      index: column.index,
      numbers: this.numberReader(column),
      quality: column.quality && {
        index: column.quality.index,
        isGood: qualityTest(column.quality, this.mapping.goodQuality),
      },
    }))
    const pushTime = this.timeReader(time, this.groupFinder(block))
    const { perLine } = this.layout
    const watchers = perLine?.doubted.map(watcherOf) ?? []
    return (line) => {
      const group = pushTime(line)
      if (!group) return false
      for (let i = 0; i < cells.length; i++) {
        const { index, numbers, quality } = cells[i]
        const value = numbers.read(line[index])
        const isBad = (quality && !quality.isGood(line[quality.index])) || (value === ABSENT && perLine)
        group.values[i].push(isBad ? NaN : value)
      }
      for (const watch of watchers) watch(line, group)
      return true
    }
  }

  private groupFinder({ time, values }: Block): GroupFinder {
    const { perLine } = this.layout
    const { gathered } = this
    const add = (tags: ReadTag[]): Readings => gathered.add(new Readings(time, tags, this.header.title))
    if (!perLine) {
      const group = add(
        values.map((column) => ({ name: column.name, unit: column.unit, holds: contentOf(column) })),
      )
      return () => group
    }
    const byName = new Map<string, Readings>()
    return (line) => {
      const written = textOf(line[perLine.tag.index])
      const unit = perLine.unit && textOf(line[perLine.unit.index])
      const key = `${written}\n${unit}`
      let group = this.byTag.get(key)
      if (group) return group
      const name = cleanName(written) || 'Unnamed'
      const tags = values.map((column) => ({
        name: values.length > 1 ? `${name} ${column.name}` : name,
        unit: perLine.unit ? cleanName(unit) : column.unit,
      }))
      group = byName.get(name) ?? add(tags)
      const [was, is] = [group.tags[0].unit, tags[0].unit]
      if (was && is && was.toLowerCase() !== is.toLowerCase()) {
        throw new UserError(
          `On line ${gathered.line} the unit of "${name}" changes from ${was} to ${is}. Export it in one unit.`,
        )
      }
      byName.set(name, group)
      this.byTag.set(key, group)
      checkSize(0, byName.size * values.length)
      return group
    }
  }

  /** Adds a line's time to its group, and returns that. A line with no time has none. */
  private timeReader(source: TimeSource, groupOf: GroupFinder): (line: Cell[]) => Readings | null {
    const numbers = source.kind === 'numbers' ? this.numberReader(source.columns[0]) : null
    let last: Stamp | null = null
    return (line) => {
      const stamp = source.kind === 'stamps' ? withDateCarried(parseStamp(source.textOf(line)), last) : null
      if (stamp?.date && source.columns.length > 1) last = stamp
      const number =
        source.kind === 'period' ? groupOf(line).times.length : numbers?.read(line[source.columns[0].index])
      if (!stamp && !(Math.abs(number ?? NaN) < 1e20)) return this.pass(source, line)
      const group = groupOf(line)
      group.dates.push(stamp ? this.gathered.dateNumber(stamp.date) : -1)
      group.times.push(number ?? stamp?.milliseconds ?? 0)
      group.offsets.push(stamp?.offset ?? NaN)
      return group
    }
  }

  /** Side by side, one tag's readings end before another's. But a time that is there must be readable. */
  private pass(source: TimeSource, line: Cell[]): null {
    const text = timeText(source, line)
    if (/\d\D+\d/.test(text) && line.some(isNumeric)) this.gathered.unreadable.note(this.gathered.line, text)
    return null
  }
}

function timeText(source: TimeSource, line: readonly Cell[]): string {
  return source.kind === 'stamps' ? source.textOf(line) : textOf(line[source.columns[0]?.index])
}

/** A log may write the date only on each day's first row. It holds until the time of day falls. */
function withDateCarried(stamp: Stamp | null, last: Stamp | null): Stamp | null {
  const isSameDay = stamp?.date === '' && last && (stamp.milliseconds ?? 0) >= (last.milliseconds ?? 0)
  return isSameDay ? { ...stamp, date: last.date } : stamp
}

/** A description stays the same for a tag. A code that changes may be saying that the value is bad. */
function watcherOf(column: Column): (line: Cell[], group: Readings) => void {
  const firstCodes = new Map<Readings, string>()
  return (line, group) => {
    const code = textOf(line[column.index])
    const first = firstCodes.get(group)
    if (code === first || code === '') return
    if (first !== undefined) throw whichIsGood(column, [...new Set([first, code, ...codesOf(column)])])
    firstCodes.set(group, code)
  }
}

function contentOf(column: Column): ReadTag['holds'] {
  if (mostly(column, isStamp)) return 'times'
  const { sample } = column
  return sample.length > 0 && !sample.some((cell) => isNumeric(cell) || FAILURE.test(textOf(cell)))
    ? 'text'
    : undefined
}
