import { z } from 'zod'
import { UserError } from '#shared/errors'
import { compassSearch } from '../../numerics/compass-search'
import { slotOf } from '../../plants/plant'
import { defineLaw } from '../supervisor'

/** The yardstick: it is told the true feed, and chooses the best steady state for it. */
export default defineLaw({
  kind: 'true-ore',
  schema: z.strictObject({ kind: z.literal('true-ore') }),
  create(_law, plant, policy) {
    const steadyProfit = plant.dynamics.steadyProfit?.bind(plant.dynamics)
    if (!steadyProfit) throw new UserError(`The true-ore yardstick does not apply to ${plant.id}.`)
    const slots = policy.tags.writes.map((id) => slotOf(plant, id))
    const bounds = slots.map((slot) => plant.tags[slot].range)
    return {
      knowsTruth: true,
      start: () => null,
      decide(_memory, { truth, latest }, out) {
        const trial = Float64Array.from(truth ?? latest)
        slots.forEach((slot, i) => (out[i] = latest[slot]))
        const profitAt = (setpoints: Float64Array): number => {
          for (let i = 0; i < slots.length; i++) trial[slots[i]] = setpoints[i]
          return steadyProfit(trial)
        }
        compassSearch(profitAt, out, bounds, { first: 1 / 32, last: 1 / 256 })
      },
      explain: () => 'The best steady state for the true ore, which no real controller can know.',
    }
  },
})
