/** The fermenter's flows, kinetics and economics, in hours, m³ and kg/m³. Openings run from 0 to 1. */
import { tabulate } from '../../numerics/tabulate'

/** m³/h through a wide-open valve; for the two outlets, at full head. */
export const FULL_FLOW = { strong: 1.2, dilute: 2.5, harvest: 4, permeate: 2 } as const
/** kg/m³ of substrate in each feed, as ordered. */
export const STRONG_STRENGTH = 100
export const DILUTE_STRENGTH = 40

/** The outlets stand above a heel of 1 m³. */
export function head(volume: number): number {
  return volume > 1 ? (volume - 1) / 8 : 0
}

/** The share of the membrane that the cells leave open. */
export function permeability(biomass: number): number {
  return biomass < 30 ? 1 - biomass * (1 / 30) : 0
}

export function overflow(volume: number): number {
  return volume > 9 ? 4 * (volume - 9) * (volume - 9) : 0
}

/** μ/S, for a culture of normal activity. Substrate inhibits, so μ peaks at 24 kg/m³. */
export const affinity = tabulate((substrate) => 0.032 * Math.exp(-substrate / 24), 0, 192, 384)

/** kg of cells for each kg of substrate. */
export function cellYield(substrate: number): number {
  return 0.008 * (1 + substrate)
}

/** $/h for the cells sold, less pumping. */
export function harvestIncome(harvest: number, biomass: number): number {
  return harvest * (12 * biomass - 6 * harvest)
}

/** $/h. */
export function feedCost(strong: number, dilute: number): number {
  return 40 * strong + 4 * dilute
}

/** $/h to treat the unused substrate that leaves, and to drive the membrane. */
export function effluentCost(outflow: number, permeate: number, substrate: number): number {
  return 0.025 * substrate * substrate * outflow + 10 * permeate * permeate
}

/** $/h for aeration, which follows the growth in kg/m³ per hour, and for antifoam above 7 m³. */
export function vesselCost(growth: number, volume: number): number {
  return growth * growth * volume + (volume > 7 ? 5 * (volume - 7) * (volume - 7) : 0)
}

/** $ for m³ of broth holding kg of cells and of substrate. It is linear, so it values rates too. */
export function bookValue(volume: number, cells: number, substrate: number): number {
  return 9.6 * cells + 1.25 * substrate - 46 * volume
}
