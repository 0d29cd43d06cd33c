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

/** Searches on the flows and not on the state, because the best often lies where a feed is shut or wide open. */
export function bestSteadyState(p: Parameters, strength: number): SteadyState {
  const stateAt = ([substrate, strong, dilute, permeate]: Float64Array): SteadyState => {
    const harvest = strong + dilute - permeate
    const volume = harvest / (affinity(p, substrate) * substrate)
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
    const shares = [...Object.values(openingsAt(p, state)), 150 * (state.volume / p['vessel.brim']) - 50]
    const beyond = Math.max(...shares.map((share) => Math.abs(share - 50) - 50))
    // Any state that the valves can hold, from a third full to the brim, beats any other.
    return beyond <= 1e-9 ? profitAt(p, state) : -1e12 * (1 + beyond)
  }
  const substrate = Math.min(p['growth.inhibition'], 40)
  const inflow = affinity(p, substrate) * substrate * 0.7 * p['vessel.brim']
  const point = Float64Array.of(
    substrate,
    Math.min(inflow / 2, p['flow.strong']),
    Math.min(inflow / 2, p['flow.dilute']),
    0,
  )
  const bounds = [
    [5, 45],
    [0, p['flow.strong']],
    [0, p['flow.dilute']],
    [0, p['flow.permeate']],
  ] as const
  compassSearch(merit, point, bounds, { first: 1 / 8, last: 1e-7 })
  return stateAt(point)
}
