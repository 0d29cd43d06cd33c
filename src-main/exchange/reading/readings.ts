import { EXCHANGE_LIMITS } from '#shared/exchange'
import type { TimeSource } from './time-columns'

/** Grows in place, so that a long column is never held twice. */
class Doubles {
  private readonly buffer = new ArrayBuffer(0, { maxByteLength: 8 * (EXCHANGE_LIMITS.rows + 8192) })
  private readonly values = new Float64Array(this.buffer)
  private capacity = 0
  length = 0

  push(value: number): void {
    if (this.length === this.capacity) this.buffer.resize(8 * (this.capacity += 8192))
    this.values[this.length++] = value
  }

  get array(): Float64Array {
    return new Float64Array(this.buffer, 0, this.length)
  }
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
    readonly tags: { name: string; unit: string }[],
  ) {
    this.values = tags.map(() => new Doubles())
  }
}
