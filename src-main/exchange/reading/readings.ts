import type { TimeSource } from './time-columns'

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
