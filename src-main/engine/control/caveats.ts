import type { Caveats } from '#shared/caveats'
import type { Policy } from '#shared/policy'
import type { Plant } from '../plants/plant'
import { otherPlantOf } from './policies'

export function caveatsOf(policy: Policy, plant: Plant): Caveats {
  return {
    losesToFixed: policy.beatsFixed === false,
    tunedOn: otherPlantOf(policy, plant),
    unproven: policy.unproven ?? false,
  }
}
