/** A policy at work: its law and its memory. */
import type { Policy } from '#shared/policy'
import type { Values } from '../plants/model'
import { slotOf, type Plant } from '../plants/plant'
import { createSupervisor } from './policies'
import type { Observation, Readings, Supervisor } from './supervisor'

export class Adviser {
  memory: unknown
  private readonly reads: number[]
  private readonly wanted: Float64Array

  /** `supervisor` stands in for the policy's law, as a learner's candidate does. */
  constructor(
    private readonly plant: Plant,
    policy: Policy,
    private readonly supervisor: Supervisor = createSupervisor(policy, plant),
  ) {
    this.reads = policy.tags.reads.map((id) => slotOf(plant, id))
    this.wanted = new Float64Array(policy.tags.writes.length)
    this.memory = supervisor.start()
  }

  forget(): void {
    this.memory = this.supervisor.start()
  }

  /** A value for each tag that it writes; null while a reading that it needs is bad, or beyond what it can use. */
  decide(seen: Readings, truth: Values | null = null): Float64Array | null {
    if (this.missing(seen) !== undefined) return null
    this.supervisor.decide(this.memory, this.observation(seen, truth), this.wanted)
    return this.wanted.some(Number.isNaN) ? null : this.wanted
  }

  /** The reason for the last decision, which came to `values`, or for there being none. */
  explain(seen: Readings, values: Float64Array | null): string {
    if (values) return this.supervisor.explain(this.memory, this.observation(seen, null), values)
    const missing = this.missing(seen)
    const cause =
      missing === undefined
        ? 'the measurements are outside what the controller can use'
        : `the ${this.plant.tags[missing].label.toLowerCase()} reading is ${Number.isNaN(seen.latest[missing]) ? 'bad' : 'stale'}`
    return `Holding the last set-points: ${cause}.`
  }

  private missing({ trusted }: Readings): number | undefined {
    return this.reads.find((slot) => Number.isNaN(trusted[slot]))
  }

  private observation({ seconds, latest, mean, trusted }: Readings, truth: Values | null): Observation {
    return { seconds, latest, mean, trusted, truth: this.supervisor.knowsTruth ? truth : null }
  }
}
