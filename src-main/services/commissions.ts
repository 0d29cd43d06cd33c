/** The controllers that have been commissioned for each plant. They take the place of the bundled ones. */
import type { CommissionStatus } from '#shared/commission'
import type { Policy } from '#shared/policy'
import { builtInPolicies } from '../engine/control/built-in'
import { otherPlantOf } from '../engine/control/policies'
import type { Plant } from '../engine/plants/plant'
import type { Documents } from '../storage/documents'
import type { WithStore } from './plants'

/** One plant's policies, each of which carries the site as it then was. */
type Commission = Policy[]

/** Earlier versions of a site keep theirs, so that an edit can be undone, and a variant tried, at no cost. */
const VERSIONS_KEPT = 5

/** By the plant's id, newest first. */
function commissions({ store }: WithStore): Documents<Commission[]> {
  return store.documents<Commission[]>('commission')
}

function isFor(plant: Plant, commission: Commission): boolean {
  return commission.every((policy) => otherPlantOf(policy, plant) === null)
}

/** The plant's controllers under the built-in names, in the order that screens list them. */
export function usualPolicies(services: WithStore, plant: Plant): Policy[] {
  const all = commissions(services).get(plant.id) ?? []
  return builtInPolicies(plant, all.find((each) => isFor(plant, each)) ?? all.at(0))
}

export function commissionStatus(services: WithStore, plant: Plant): CommissionStatus {
  const all = commissions(services).get(plant.id)
  return !all ? 'none' : all.some((each) => isFor(plant, each)) ? 'current' : 'outdated'
}

/** Call it within a transaction. */
export function saveCommission(services: WithStore, plant: Plant, commission: Commission): void {
  const others = (commissions(services).get(plant.id) ?? []).filter((each) => !isFor(plant, each))
  commissions(services).save(plant.id, [commission, ...others].slice(0, VERSIONS_KEPT))
}

export function forgetCommissions(services: WithStore, plant: string): void {
  commissions(services).delete(plant)
}
