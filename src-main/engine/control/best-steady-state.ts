import { UserError } from '#shared/errors'
import { compassSearch } from '../numerics/compass-search'
import type { Values } from '../plants/model'
import type { Plant } from '../plants/plant'
import { latitudeOf, permitted } from './latitude'

/** Fills `out` with the set-points that earn the most at a steady state, starting from those in `values`. */
export type SteadyOptimiser = (values: Values, out: Float64Array) => void

/** `precision` is a share of each set-point's latitude. */
export function steadyOptimiser(plant: Plant, slots: readonly number[], precision: number): SteadyOptimiser {
  const steadyProfit = plant.dynamics.steadyProfit?.bind(plant.dynamics)
  if (!steadyProfit) throw new UserError(`${plant.id} has no steady state to optimise.`)
  const latitudes = slots.map((slot) => latitudeOf(plant, plant.tags[slot]))
  const trial = new Float64Array(plant.tags.length)
  const profitAt = (setpoints: Float64Array): number => {
    for (let i = 0; i < slots.length; i++) trial[slots[i]] = setpoints[i]
    return steadyProfit(trial)
  }
  return (values, out) => {
    trial.set(values)
    slots.forEach((slot, i) => (out[i] = permitted(latitudes[i], values[slot], values[slot])))
    const bounds = latitudes.map((latitude, i) => latitude ?? ([out[i], out[i]] as const))
    compassSearch(profitAt, out, bounds, { first: 1 / 32, last: precision })
  }
}
