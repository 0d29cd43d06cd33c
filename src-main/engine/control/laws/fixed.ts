import { z } from 'zod'
import { UserError } from '#shared/errors'
import { slotOf } from '../../plants/plant'
import { checkInRange } from '../../simulation/validation'
import { defineLaw } from '../supervisor'

export default defineLaw({
  kind: 'fixed',
  schema: z.strictObject({ kind: z.literal('fixed'), values: z.array(z.number()) }),
  create({ values }, plant, { name, tags, seed }) {
    if (values.length !== tags.writes.length) {
      throw new UserError(
        `The policy "${name}" has ${values.length} values for ${tags.writes.length} set-points.`,
      )
    }
    values.forEach((value, i) => checkInRange(value, plant.tags[slotOf(plant, tags.writes[i])]))
    return {
      start: () => null,
      decide: (_memory, _seen, out) => out.set(values),
      explain: () =>
        seed === null
          ? 'These set-points stay the same, whatever the readings.'
          : 'These are the best constant set-points over a long run.',
    }
  },
})
