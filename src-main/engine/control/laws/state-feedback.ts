/** What Q-learning learns: set-points that are linear in the readings, then the paper's selector. */
import { isEqual, maxBy, sortBy } from 'es-toolkit'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import { formatValue } from '#shared/format'
import type { Tag } from '#shared/tag'
import type { Policy } from '#shared/policy'
import { slotOf } from '../../plants/plant'
import { checkInRange } from '../../simulation/validation'
import { coordinateSchema, decode, encode, read, readingSchema } from '../coordinates'
import { firstOutside, select, SELECTORS } from '../selector'
import { defineLaw, type Observation } from '../supervisor'

const schema = z.strictObject({
  kind: z.literal('state-feedback'),
  inputs: z.array(readingSchema).max(200),
  /** Each is offset + gains · inputs, in its own coordinate. */
  outputs: z.array(
    coordinateSchema.extend({
      offset: z.number(),
      gains: z.array(z.number()),
      bounds: z.tuple([z.number(), z.number()]),
    }),
  ),
  selector: z.enum(SELECTORS),
})
export type StateFeedback = z.infer<typeof schema>

/** In scales: an output nearer than this to its usual value is not worth a sentence. */
const NOTABLE = 0.25
/** Characters that the console has room for. */
const LONGEST_REASON = 160

function checkFit({ inputs, outputs }: StateFeedback, { name, tags }: Policy): void {
  const damaged = (cause: string): UserError => new UserError(`The policy "${name}" is damaged: ${cause}.`)
  const set = outputs.map(({ tag }) => tag)
  if (!isEqual(set, tags.writes)) throw damaged('its outputs are not the tags that it writes')
  for (const { tag } of inputs)
    if (!tags.reads.includes(tag)) throw damaged(`its input "${tag}" is not among the tags that it reads`)
  for (const { tag, log, centre } of [...inputs, ...outputs])
    if (log && centre <= 0) throw damaged(`"${tag}" is logarithmic, so its centre must be above zero`)
  for (const { tag, gains, bounds } of outputs) {
    if (gains.length !== inputs.length)
      throw damaged(`"${tag}" has ${gains.length} gains for ${inputs.length} inputs`)
    if (bounds[0] > bounds[1]) throw damaged(`the bounds of "${tag}" are the wrong way round`)
  }
}

export default defineLaw({
  kind: 'state-feedback',
  schema,
  create(law, plant, policy) {
    checkFit(law, policy)
    const { inputs, outputs, selector } = law
    const [from, to] = [inputs, outputs].map((each) => each.map(({ tag }) => slotOf(plant, tag)))
    outputs.forEach(({ bounds }, i) => bounds.forEach((bound) => checkInRange(bound, plant.tags[to[i]])))

    const stateOf = (seen: Observation): number[] => inputs.map((input, j) => read(input, from[j], seen))
    const wanted = (state: number[]): number[] =>
      outputs.map((output) =>
        decode(
          output,
          output.gains.reduce((sum, gain, j) => sum + gain * state[j], output.offset),
        ),
      )
    const bounds = outputs.map((output) => output.bounds)

    /** Names the measurement that pushes an output furthest the way that it has gone. */
    const reasonFor = (i: number, value: number, seen: Observation): string => {
      const [output, tag, state] = [outputs[i], plant.tags[to[i]], stateOf(seen)]
      const usual = decode(output, output.offset)
      const way = Math.sign(value - usual)
      const pushes = new Map<number, number>()
      from.forEach((slot, j) => pushes.set(slot, (pushes.get(slot) ?? 0) + way * output.gains[j] * state[j]))
      const causes = [...pushes].filter(([slot, push]) => push > 0 && !to.includes(slot))
      const [slot] = maxBy(causes, ([, push]) => push) ?? []
      const where = `${tag.label} is set ${way > 0 ? 'above' : 'below'} its usual ${formatValue(usual, tag)}`
      const limit = output.bounds.includes(value) ? ' It is at its bound.' : ''
      if (slot === undefined) return `${where}, following on from the last set-points.${limit}`
      const j = from.indexOf(slot)
      return `${where}, mainly because ${describe(plant.tags[slot], seen[inputs[j].of][slot], state[j])}.${limit}`
    }

    return {
      start: () => null,
      decide(_memory, seen, out) {
        const last = to.map((slot) => seen.latest[slot])
        out.set(select(selector, wanted(stateOf(seen)), bounds, last))
      },
      explain(_memory, seen, out) {
        const outside = selector === 'hold' ? firstOutside(wanted(stateOf(seen)), bounds) : -1
        if (outside >= 0)
          return `Keeping the last set-points: ${plant.tags[to[outside]].label.toLowerCase()} would go out of bounds.`
        const sizes = outputs.map((output, i) => ({
          i,
          size: Math.abs(encode(output, out[i]) - output.offset),
        }))
        const notable = sortBy(sizes, [({ size }) => -size]).filter(({ size }) => size > NOTABLE)
        const reasons = notable.slice(0, 2).map(({ i }) => reasonFor(i, out[i], seen))
        if (reasons.length === 0) return 'The readings call for about the usual set-points.'
        return reasons.join(' ').length > LONGEST_REASON ? reasons[0] : reasons.join(' ')
      },
    }
  },
})

function describe(tag: Tag, value: number, coordinate: number): string {
  return `${tag.label.toLowerCase()} is ${coordinate > 0 ? 'high' : 'low'} (${formatValue(value, tag)})`
}
