/** What a camera over a cell's lip reports. Mineral armours the bubbles, so a loaded froth is slower, coarser and steadier. */
import type { Values } from '../../plants/model'
import { frothDepth, type Cell } from './cell'
import { copperIn, solidsIn } from './equations'
import type { Parameters } from './parameters'
import type { BankSlots } from './slots'

/** t of copper-bearing particles on each m² of a froth that is half loaded. */
const HALF_LOAD = 0.003
export const FASTEST_FROTH = 60
export const LARGEST_BUBBLE = 250

export function writeCamera(p: Parameters, cell: Cell, at: BankSlots['cells'][number], values: Values): void {
  const mineral = (cell.froth[0] + cell.froth[1]) / p['cell.area']
  const load = mineral / (mineral + HALF_LOAD)
  const solids = solidsIn(cell.froth)
  const { frother } = cell.chemistry
  values[at.speed] = Math.min(((14 * cell.frothFlux) / frothDepth(p, cell)) * (1 - 0.5 * load), FASTEST_FROTH)
  values[at.bubble] = Math.min(17 * cell.bubble * (1 + 0.8 * load), LARGEST_BUBBLE)
  values[at.stability] = (100 * frother * (0.5 + 0.5 * load)) / (frother + 0.1 * p['froth.frother'])
  // From barren grey to brassy at 25 % Cu.
  values[at.colour] = solids > 1e-6 ? Math.min((400 * copperIn(p, cell.froth)) / solids, 100) : 0
}
