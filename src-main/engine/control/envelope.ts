/** The conditions that a policy can be trusted in. */
import type { Envelope, Policy } from '#shared/policy'
import type { Range } from '#shared/tag'
import type { Plant } from '../plants/plant'
import { tunedPlant } from '../plants/registry'

/** Widens a range by a share of its width at each end: by ratio if it is all above zero, as flows and grades are. */
export function widened([low, high]: Range, share: number): Range {
  const margin = low > 0 ? (high / low) ** share : share * (high - low)
  const ends = low > 0 ? [low / margin, high * margin] : [low - margin, high + margin]
  return [Number(ends[0].toPrecision(4)), Number(ends[1].toPrecision(4))]
}

const BAND_MARGIN = 0.75

/** A learned policy that gives none is trusted near the normal bands of the plant that it was tuned on. */
export function envelopeOf(policy: Policy, plant: Plant): Envelope {
  if (policy.envelope) return policy.envelope
  if (policy.role !== 'learned') return {}
  const { reads, writes } = policy.tags
  const bounds = (tunedPlant(policy) ?? plant).tags.flatMap(({ id, role, normal }) =>
    normal && role !== 'actuator' && (reads.includes(id) || writes.includes(id))
      ? [[id, widened(normal, BAND_MARGIN)] as const]
      : [],
  )
  return Object.fromEntries(bounds)
}
