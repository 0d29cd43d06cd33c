/** Gathers an outside plant's readings, as they come, into what a controller is shown. */
import { staleAfter, type Tag } from '#shared/tag'
import type { Readings } from '../control/supervisor'
import type { Plant } from '../plants/plant'

interface Channel {
  /** When it last came, and when it last came with another value. */
  cameAt: number
  changedAt: number
  changes: number
  /** Of the good readings in this period. */
  sum: number
  count: number
}

/** A reading that has changed this often is noisy, so it has frozen if it rests for as many of its usual intervals. */
const LIVELY = 5

/** What has not come is a gap, except for a setting that no loop moves, which stays as the plant declares it. */
function presumed({ loops }: Plant, { id, role, nominal }: Tag): number {
  const isSetting = role === 'target' || (role === 'actuator' && !loops.some(({ output }) => output === id))
  return isSetting ? nominal : NaN
}

export class OutsideReadings {
  readonly seen: Readings
  private readonly channels = new Map<number, Channel>()
  private spacing = 0

  constructor(private readonly plant: Plant) {
    const latest = Float64Array.from(plant.tags, (tag) => presumed(plant, tag))
    this.seen = { seconds: 0, latest, mean: latest.slice(), trusted: latest.slice() }
  }

  hasCome(slot: number): boolean {
    return this.channels.has(slot)
  }

  /** `seconds` count from the first line. */
  take(seconds: number, values: ReadonlyMap<number, number>): void {
    const { latest } = this.seen
    this.spacing = seconds - this.seen.seconds
    this.seen.seconds = seconds
    for (const [slot, value] of values) {
      const channel = this.channels.get(slot) ?? { cameAt: 0, changedAt: 0, changes: 0, sum: 0, count: 0 }
      this.channels.set(slot, channel)
      channel.cameAt = seconds
      const hasChanged = !Object.is(value, latest[slot])
      if (hasChanged) Object.assign(channel, { changedAt: seconds, changes: channel.changes + 1 })
      latest[slot] = value
      // An analyser shows its last assay until the next, and that is still one assay.
      if (Number.isNaN(value) || (!hasChanged && this.plant.tags[slot].sensor?.everySeconds)) continue
      channel.sum += value
      channel.count++
    }
  }

  /** At the end of a period. */
  present(): void {
    const { tags, dynamics } = this.plant
    const { latest, mean, trusted } = this.seen
    mean.set(latest)
    trusted.set(latest)
    for (const [slot, channel] of this.channels) {
      if (tags[slot].sensor && channel.count > 0) mean[slot] = channel.sum / channel.count
      channel.sum = channel.count = 0
      if (this.isStale(tags[slot], channel)) trusted[slot] = NaN
    }
    for (const values of [latest, mean, trusted]) {
      const given = values.slice()
      dynamics.derive(values)
      for (const slot of this.channels.keys()) values[slot] = given[slot]
    }
  }

  private isStale({ sensor }: Tag, { cameAt, changedAt, changes }: Channel): boolean {
    if (!sensor) return false
    const { seconds } = this.seen
    const patience = Math.max(staleAfter(sensor, this.plant.scanSeconds), 2.5 * this.spacing)
    const hasFrozen =
      changes > LIVELY && seconds - changedAt > Math.max(patience, (LIVELY * changedAt) / changes)
    return hasFrozen || seconds - cameAt > patience
  }
}
