import { z } from 'zod'
import { slotOf } from '../../plants/plant'
import { steadyOptimiser } from '../best-steady-state'
import { defineLaw } from '../supervisor'

/** The yardstick: it is told the true feed, and chooses the best steady state for it. */
export default defineLaw({
  kind: 'true-ore',
  schema: z.strictObject({ kind: z.literal('true-ore') }),
  create(_law, plant, policy) {
    const slots = policy.tags.writes.map((id) => slotOf(plant, id))
    const optimise = steadyOptimiser(plant, slots, 1 / 256)
    return {
      knowsTruth: true,
      start: () => null,
      decide: (_memory, { truth, latest }, out) => optimise(truth ?? latest, out),
      explain: () => 'The best steady state for the true ore, which no real controller can know.',
    }
  },
})
