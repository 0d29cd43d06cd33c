/** The ore coming in, and what its products are worth. */
import { COPPER, type Stream } from './cell'

/** m³ of pulp per t of ore: solids of density 2.7, at 32 % solids by mass. */
const PULP_PER_TONNE = 1 / 2.7 + 0.68 / 0.32

/** Splits the feed into classes. A coarser grind frees less of the copper. */
export function fillFeed(feed: Stream, tonnesPerHour: number, gradePercent: number, p80: number): void {
  const solids = tonnesPerHour / 60
  const liberated = 0.78 - 0.002 * (p80 - 150)
  const copper = solids * (gradePercent / 100 - COPPER[2])
  feed.solids[0] = (copper * liberated) / (COPPER[0] - COPPER[2])
  feed.solids[1] = (copper * (1 - liberated)) / (COPPER[1] - COPPER[2])
  feed.solids[2] = solids - feed.solids[0] - feed.solids[1]
  feed.volume = solids * PULP_PER_TONNE
}

/** Richer and more oxidised ore takes more collector. */
export function collectorDemand(gradePercent: number, oxidisedPercent: number): number {
  return ((gradePercent / 0.9) * (1 + 0.06 * oxidisedPercent)) / 1.3
}

export function solidsIn(classes: readonly number[]): number {
  return classes[0] + classes[1] + classes[2]
}

export function copperIn(classes: readonly number[]): number {
  return classes[0] * COPPER[0] + classes[1] * COPPER[1] + classes[2] * COPPER[2]
}

/** $ per t of concentrate for each % of copper in it. */
export const COPPER_PRICE = 81

/** $/h: the copper, less treatment, less a penalty below 12 % Cu. */
export function concentrateValue(tonnesPerHour: number, gradePercent: number): number {
  const shortfall = Math.max(12 - gradePercent, 0)
  return tonnesPerHour * (COPPER_PRICE * gradePercent - 110 - 4 * shortfall * shortfall)
}

/** $/h for reagents, dosed in g/t, and for air, given as Σ J² over the cells. */
export function runningCost(
  tonnesPerHour: number,
  collector: number,
  frother: number,
  airSquares: number,
): number {
  return (tonnesPerHour * (6 * collector + 4 * frother)) / 1000 + 8 * airSquares
}
