import { UserError } from '#shared/errors'
import { EXCHANGE_LIMITS } from '#shared/exchange'
import { formatNumber } from '#shared/format'
import { quoted } from './question'
import type { TimeSource } from './time-columns'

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

/** Growing by `transfer` frees the old memory at once, so that a long file is never held twice. */
class Doubles {
  private values = new Float64Array(64)
  length = 0

  push(value: number): void {
    if (this.length === this.values.length)
      this.values = new Float64Array(
        this.values.buffer.transferToFixedLength(8 * Math.ceil(1.25 * this.length)),
      )
    this.values[this.length++] = value
  }

  get array(): Float64Array {
    return this.values.subarray(0, this.length)
  }
}

export interface ReadTag {
  name: string
  unit: string
  /** What its first lines hold, if that is not numbers. */
  holds?: 'text' | 'times'
}

/** Tags that share their times, in the order of the file. */
export class Readings {
  /** A position in the list of dates; -1 where the time is a number. */
  readonly dates = new Doubles()
  /** Milliseconds since that date's midnight, or else the number. */
  readonly times = new Doubles()
  readonly offsets = new Doubles()
  readonly values: Doubles[]

  constructor(
    readonly source: TimeSource,
    readonly tags: ReadTag[],
    /** Of the table that they are in. */
    readonly title: string,
  ) {
    this.values = tags.map(() => new Doubles())
  }
}

/** Counts the lines of some kind, and keeps the first to show. */
class Lines {
  count = 0
  example = ''

  note(line: number, text: string): void {
    if (this.count++ === 0) this.example = `${quoted(text)} on line ${line}`
  }
}

/** All that has been read of a file. */
export class Gathered {
  readonly groups: Readings[] = []
  /** Lines without a time, such as totals. */
  readonly untimed = new Lines()
  /** Those whose numbers have something like a time beside them. */
  readonly unreadable = new Lines()
  /** The first lines of tables that are not records. */
  readonly otherTables = new Lines()
  /** The line that is being read, from 1. */
  line = 0
  private readonly dateNumbers = new Map<string, number>()

  /** Each different date, as it is written. */
  get dates(): string[] {
    return [...this.dateNumbers.keys()]
  }

  add(group: Readings): Readings {
    this.groups.push(group)
    return group
  }

  dateNumber(date: string): number {
    const { dateNumbers } = this
    // A copy, since a slice would keep the whole chunk of text that it came from.
    if (!dateNumbers.has(date)) dateNumbers.set(structuredClone(date), dateNumbers.size)
    return dateNumbers.get(date) ?? 0
  }
}
