/**
 * The fermenter's flows, kinetics, balances and economics, in hours, m³ and kg/m³.
 * Multiplying by 1 / p keeps a slow division out of the chain from one state to the next.
 */
import { tabulate } from '../../numerics/tabulate'
import type { Parameters } from './parameters'

/** What stays the same through one sample. */
export interface Inputs {
  /** m³/h of each feed. */
  strong: number
  dilute: number
  /** m³/h that each outlet would pass from a brim-full vessel of clear broth. */
  harvest: number
  permeate: number
  /** kg/m³ of substrate in the strong feed. */
  strength: number
  /** Shares of their normal values. A weak culture grows slowly, and also makes less of what it eats. */
  activity: number
  vigour: number
}

/** Positions in the state: V, X, S, and the dollars made since the sample began. */
export const VOLUME = 0
export const BIOMASS = 1
export const SUBSTRATE = 2
export const EARNED = 3

/** Shares of the brim: the heel below the outlets, and the level at which the broth starts to foam. */
const HEEL = 1 / 9
const FOAMING = 7 / 9

const decay = tabulate((x) => Math.exp(-x), 0, 16, 768)

function positive(value: number): number {
  return value > 0 ? value : 0
}

/** h: 1 at the brim. */
export function head(p: Parameters, volume: number): number {
  return positive(volume - HEEL * p['vessel.brim']) * (1 / ((1 - HEEL) * p['vessel.brim']))
}

/** The share of the membrane that the cells leave open. */
export function permeability(p: Parameters, biomass: number): number {
  return positive(1 - biomass * (1 / p['membrane.blinding']))
}

/** Fs: m³/h over the brim. */
export function overflow(p: Parameters, volume: number): number {
  const brim = p['vessel.brim']
  return volume > brim ? (36 * (volume - brim) * (volume - brim)) / brim : 0
}

/** μ/S, for a culture of normal activity. Substrate inhibits growth. */
export function affinity(p: Parameters, substrate: number): number {
  return p['growth.rate'] * decay(substrate * (1 / p['growth.inhibition']))
}

/** Y: kg of cells for each kg of substrate, for a culture of normal vigour. */
export function cellYield(p: Parameters, substrate: number): number {
  return p.yield * (1 + substrate)
}

/** $/h for the cells sold, less pumping. */
export function harvestIncome(p: Parameters, harvest: number, biomass: number): number {
  return harvest * (p['price.cells'] * biomass - p['price.harvest'] * harvest)
}

/** $/h. */
export function feedCost(p: Parameters, strong: number, dilute: number): number {
  return p['price.strong'] * strong + p['price.dilute'] * dilute
}

/** $/h to treat the unused substrate that leaves, and to drive the membrane. */
export function effluentCost(p: Parameters, outflow: number, permeate: number, substrate: number): number {
  return p['price.effluent'] * substrate * substrate * outflow + p['price.membrane'] * permeate * permeate
}

/** $/h for aeration, which follows the growth in kg/m³ per hour, and for antifoam. */
export function vesselCost(p: Parameters, growth: number, volume: number): number {
  const foam = positive(volume - FOAMING * p['vessel.brim'])
  return p['price.aeration'] * growth * growth * volume + p['price.antifoam'] * foam * foam
}

/** W: $ for m³ of broth holding kg of cells and of substrate. It is linear, so it values rates too. */
export function bookValue(p: Parameters, volume: number, cells: number, substrate: number): number {
  return p['book.cells'] * cells + p['book.substrate'] * substrate - p['book.broth'] * volume
}

/** The balances. Writes the rate of change of each state, and returns how fast the fastest of them is, per hour. */
export function balances(p: Parameters, u: Inputs, state: Float64Array, rates: Float64Array): number {
  const volume = state[VOLUME]
  const biomass = state[BIOMASS]
  const substrate = positive(state[SUBSTRATE])
  const inflow = u.strong + u.dilute
  const drive = head(p, volume)
  const harvest = u.harvest * drive
  const permeate = u.permeate * drive * permeability(p, biomass)
  const outflow = harvest + permeate + overflow(p, volume)
  const supply = u.strong * u.strength + u.dilute * p['dilute.strength']
  const keenness = affinity(p, substrate)
  const active = u.activity * biomass
  const eating = keenness * (active / (u.vigour * cellYield(p, substrate)))
  const growth = keenness * (active * substrate)
  const perVolume = 1 / volume

  rates[VOLUME] = inflow - outflow
  rates[BIOMASS] = growth - (inflow - permeate) * biomass * perVolume
  rates[SUBSTRATE] = (supply - inflow * state[SUBSTRATE]) * perVolume - eating * substrate
  rates[EARNED] =
    harvestIncome(p, harvest, biomass) -
    effluentCost(p, outflow, permeate, substrate) -
    vesselCost(p, growth, volume)
  // A starved culture and an overflow are stiff.
  return inflow * perVolume + eating + positive((72 * volume) / p['vessel.brim'] - 64)
}
