/** The fermenter at rest: the flows that hold a state, and the state that earns most. */
import { compassSearch } from '../../numerics/compass-search'
import {
  affinity,
  cellYield,
  effluentCost,
  feedCost,
  harvestIncome,
  head,
  permeability,
  vesselCost,
} from './equations'
import type { Parameters } from './parameters'

export interface SteadyState {
  volume: number
  biomass: number
  substrate: number
  /** m³/h */
  strong: number
  dilute: number
  harvest: number
  permeate: number
}

/** dX/dt = 0 sets the harvest, and then dV/dt = 0 and dS/dt = 0 share the inflow between the feeds. */
export function flowsAt(
  p: Parameters,
  strength: number,
  held: Omit<SteadyState, 'strong' | 'dilute' | 'harvest'>,
): SteadyState {
  const { volume, biomass, substrate, permeate } = held
  const harvest = affinity(p, substrate) * substrate * volume
  const inflow = harvest + permeate
  const needed = (harvest * biomass) / cellYield(p, substrate) + inflow * substrate
  const strong = (needed - inflow * p['dilute.strength']) / (strength - p['dilute.strength'])
  return { ...held, strong, dilute: inflow - strong, harvest }
}

/** In %. */
export function openingsAt(
  p: Parameters,
  at: SteadyState,
): Record<'strong' | 'dilute' | 'harvest' | 'permeate', number> {
  return {
    strong: (100 * at.strong) / p['flow.strong'],
    dilute: (100 * at.dilute) / p['flow.dilute'],
    harvest: (100 * at.harvest) / (p['flow.harvest'] * head(p, at.volume)),
    permeate: (100 * at.permeate) / (p['flow.permeate'] * head(p, at.volume) * permeability(p, at.biomass)),
  }
}

export function profitAt(
  p: Parameters,
  { volume, biomass, substrate, strong, dilute, harvest, permeate }: SteadyState,
): number {
  const costs =
    feedCost(p, strong, dilute) +
    effluentCost(p, harvest + permeate, permeate, substrate) +
    vesselCost(p, (harvest * biomass) / volume, volume)
  return harvestIncome(p, harvest, biomass) - costs
}

/** Searches on the strong feed and not on the biomass, because the best lies where that valve is wide open. */
export function bestSteadyState(p: Parameters, strength: number): SteadyState {
  const stateAt = ([volume, substrate, strong, permeate]: Float64Array): SteadyState => {
    const harvest = affinity(p, substrate) * substrate * volume
    const dilute = harvest + permeate - strong
    const eaten = strong * (strength - substrate) + dilute * (p['dilute.strength'] - substrate)
    return {
      volume,
      biomass: (cellYield(p, substrate) * eaten) / harvest,
      substrate,
      strong,
      dilute,
      harvest,
      permeate,
    }
  }
  const merit = (point: Float64Array): number => {
    const state = stateAt(point)
    const beyond = Math.max(
      ...Object.values(openingsAt(p, state)).map((opening) => Math.abs(opening - 50) - 50),
    )
    // Any state that the valves can hold beats any that they cannot.
    return beyond > 1e-9 ? -1e12 * (1 + beyond) : profitAt(p, state)
  }
  const brim = p['vessel.brim']
  const point = Float64Array.of(0.8 * brim, Math.min(p['growth.inhibition'], 40), p['flow.strong'] / 2, 0)
  const bounds = [
    [brim / 3, brim],
    [5, 45],
    [0, p['flow.strong']],
    [0, p['flow.permeate']],
  ] as const
  compassSearch(merit, point, bounds, { first: 1 / 8, last: 1e-7 })
  return stateAt(point)
}
