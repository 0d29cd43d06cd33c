/** The controllers that have been commissioned for each plant. They take the place of the bundled ones. */
import { isEqual } from 'es-toolkit'
import type { CommissionStatus } from '#shared/commission'
import type { Policy } from '#shared/policy'
import type { Site } from '#shared/site'
import { builtInPolicies } from '../engine/control/built-in'
import { physicsOf, type Plant } from '../engine/plants/plant'
import { plantFrom } from '../engine/plants/registry'
import type { Documents } from '../storage/documents'
import type { WithStore } from './plants'

interface Commission {
  /** As it was then. */
  site: Site
  policies: Policy[]
}

/** Earlier versions of a site keep theirs, so that an edit can be undone, and a variant tried, at no cost. */
const VERSIONS_KEPT = 5

/** By the plant's id, newest first. */
function commissions({ store }: WithStore): Documents<Commission[]> {
  return store.documents<Commission[]>('commission')
}

function isFor(plant: Plant, { site }: Commission): boolean {
  return isEqual(physicsOf(plantFrom(site)), physicsOf(plant))
}

/** The plant's controllers under the built-in names, in the order that screens list them. */
export function usualPolicies(services: WithStore, plant: Plant): Policy[] {
  const all = commissions(services).get(plant.id) ?? []
  return builtInPolicies(plant, (all.find((each) => isFor(plant, each)) ?? all.at(0))?.policies)
}

export function commissionStatus(services: WithStore, plant: Plant): CommissionStatus {
  const all = commissions(services).get(plant.id)
  return !all ? 'none' : all.some((each) => isFor(plant, each)) ? 'current' : 'outdated'
}

/** Call it within a transaction. */
export function saveCommission(services: WithStore, plant: Plant, policies: Policy[]): void {
  const others = (commissions(services).get(plant.id) ?? []).filter((each) => !isFor(plant, each))
  commissions(services).save(plant.id, [{ site: plant.site, policies }, ...others].slice(0, VERSIONS_KEPT))
}

export function forgetCommissions(services: WithStore, plant: string): void {
  commissions(services).delete(plant)
}
