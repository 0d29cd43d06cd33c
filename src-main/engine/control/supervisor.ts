import type { z } from 'zod'
import type { Adaptation } from '#shared/adaptation'
import type { Policy } from '#shared/policy'
import type { Values } from '../plants/model'
import type { Plant } from '../plants/plant'

/** What a supervisor sees at each slow period: measurements, never true values. */
export interface Readings {
  seconds: number
  /** The shown value of every tag, with the set-points now in force. */
  latest: Values
  /** As `latest`, with each sensor's readings averaged over the period just ended. */
  mean: Values
  /** As `latest`, with a gap for each stale reading and for whatever is worked out from one. */
  trusted: Values
}

export interface Observation extends Readings {
  /** Given only to a yardstick that declares `knowsTruth`. */
  truth: Values | null
}

/** Chooses set-points, or moves actuators itself. `Memory` is plain data that it may change. */
export interface Supervisor<Memory = unknown> {
  knowsTruth?: boolean
  start(): Memory
  /** Fills `out` with a value for each of the policy's `tags.writes`; the caller keeps them in range. */
  decide(memory: Memory, seen: Observation, out: Float64Array): void
  /** At most one sentence that only this law can give, on the decision that came to `out`. The moves are named for it. */
  explain?(memory: Memory, seen: Observation, out: Float64Array): string
  /** What the last decision would have been with one reading otherwise, for a law that would only distrust such a reading. */
  whatIf?(memory: Memory, slot: number, value: number, out: Float64Array): void
  /** Only a law that learns as it runs has this. */
  adaptation?(memory: Memory): Adaptation
}

/** One kind of control law: what each file in laws/ exports by default, for policies.ts to list. */
export interface Law<Schema extends z.ZodType = z.ZodType> {
  kind: string
  /** Of a policy's `law` field. */
  schema: Schema
  /** Throws a UserError if the law does not fit the policy's tags. */
  create(law: z.output<Schema>, plant: Plant, policy: Policy): Supervisor
}

export function defineLaw<Schema extends z.ZodType>(law: Law<Schema>): Law<Schema> {
  return law
}
