/** A policy and its guard beside a plant that is not simulated here. */
import type { AdviceLine, ReadingsLine } from '#shared/advice-lines'
import { UserError } from '#shared/errors'
import { formatDuration } from '#shared/format'
import { supervisorSeconds } from '#shared/plant'
import type { Policy } from '#shared/policy'
import { isHandle, isShown, type Tag } from '#shared/tag'
import { Adviser } from '../control/adviser'
import type { Plant } from '../plants/plant'
import { Supervision } from '../simulation/supervision'
import { OutsideReadings } from './outside-readings'

/** Time stamps jitter, so a line that is early by this share of the spacing still ends a period. */
const EARLY = 0.1

export class OutsideAdviser {
  private readonly readings: OutsideReadings
  private readonly adviser: Adviser
  private readonly supervision: Supervision
  private readonly period: number
  private readonly slots = new Map<string, number>()
  private readonly needed: number[]
  private times: { first: number; last: number } | undefined
  private dueAt = 0

  constructor(
    private readonly plant: Plant,
    policy: Policy,
  ) {
    if (policy.tags.writes.length === 0)
      throw new UserError(`"${policy.name}" moves nothing, so it has no advice.`)
    if (policy.role === 'yardstick')
      throw new UserError(`"${policy.name}" reads true values, which no real plant gives.`)
    this.readings = new OutsideReadings(plant)
    this.adviser = new Adviser(plant, policy)
    this.supervision = new Supervision(plant, policy, this.readings.seen, {
      adviser: this.adviser,
      guarded: true,
    })
    this.period = supervisorSeconds(plant, null)
    const measured = this.adviser.reads.filter((slot) => plant.tags[slot].role !== 'derived')
    this.needed = [...new Set([...measured, ...this.supervision.writes])]
    for (const key of ['name', 'id'] as const)
      plant.tags.forEach((tag, slot) => isShown(tag) && tag[key] && this.slots.set(tag[key], slot))
  }

  /** Throws a UserError, and changes nothing, if the line cannot be used. */
  answer(line: ReadingsLine): AdviceLine {
    const { times, supervision, period } = this
    if (times && line.seconds <= times.last)
      throw new UserError(`seconds: ${line.seconds} is not after the last line's ${times.last}.`)
    const values = this.bySlot(line.values)
    this.times = { first: times?.first ?? line.seconds, last: line.seconds }
    const seconds = line.seconds - this.times.first
    this.readings.take(seconds, values)
    const slack = EARLY * Math.min(line.seconds - (times?.last ?? line.seconds), period)
    if (seconds + slack < this.dueAt)
      return { set: {}, reason: `The next decision is in ${formatDuration(this.dueAt - seconds)}.` }

    this.dueAt = period * (Math.floor((seconds + slack) / period) + 1)
    this.readings.present()
    supervision.inspect()
    const { holding, values: set, reason } = supervision.advise(this.adviser, null, [])
    return { set: holding ? {} : set, reason }
  }

  /** Tags that the plant does not have are left out, so that a historian's whole row can be sent. */
  private bySlot(given: ReadingsLine['values']): Map<number, number> {
    const { tags, id } = this.plant
    const values = new Map<number, number>()
    for (const [key, value] of Object.entries(given)) {
      const slot = this.slots.get(key)
      if (slot !== undefined) values.set(slot, checked(key, value, tags[slot]))
    }
    const missing = this.needed.filter((slot) => !values.has(slot) && !this.readings.hasCome(slot))
    if (missing.length > 0)
      throw new UserError(`values: the policy needs ${missing.map((slot) => tags[slot].id).join(', ')}.`)
    if (values.size === 0) throw new UserError(`values: none of these is a tag of ${id}.`)
    return values
  }
}

/** Historians write numbers such as −9999 for a bad reading. One a little below the range is only noise. */
function checked(key: string, value: number | null, tag: Tag): number {
  const [low, high] = tag.range
  const isPossible = value !== null && value >= low - 0.05 * (high - low) && value <= high + (high - low)
  if (isPossible) return value
  if (isHandle(tag))
    throw new UserError(`values.${key}: ${value} cannot be in force; its range is ${low} to ${high}.`)
  return NaN
}
