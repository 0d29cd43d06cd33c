import type { Caveats } from '#shared/caveats'
import type { Policy } from '#shared/policy'
import type { Plant } from '../plants/plant'
import { otherPlantOf } from './policies'

/** `plant` is null for an old run's, which can no longer be built. */
export function caveatsOf(policy: Policy, plant: Plant | null): Caveats {
  return {
    losesToFixed: policy.beatsFixed === false,
    tunedOn: plant && otherPlantOf(policy, plant),
    unproven: policy.unproven ?? false,
  }
}
