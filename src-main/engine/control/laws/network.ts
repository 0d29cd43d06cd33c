import { isEqual, maxBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import { formatValue } from '#shared/format'
import { isHandle } from '#shared/tag'
import type { Policy } from '#shared/policy'
import type { Plant } from '../../plants/plant'
import { layoutSchema, Network, neuronLength, type Layout } from '../network'
import { defineLaw, type Observation, type Supervisor } from '../supervisor'

export function tagsOf({ inputs, outputs }: Layout): Policy['tags'] {
  return { reads: uniq(inputs.map(({ tag }) => tag)), writes: outputs.map(({ tag }) => tag) }
}

interface Memory {
  signals: Float64Array
  /** As they were at the decision before. */
  earlier: Float64Array
}

export function networkSupervisor(network: Network, plant: Plant): Supervisor<Memory> {
  return {
    start: () => ({ signals: network.blankSignals(), earlier: network.blankSignals() }),
    decide({ signals, earlier }, { mean }, out) {
      earlier.set(signals)
      network.sense(mean, signals)
      network.respond(signals, out)
    },
    explain: (memory, seen, out) => explain(network, plant, memory, seen, out),
  }
}

/** A move smaller than this share of its range is not worth a reason. */
const NOTICEABLE = 0.004

/** Names the largest move, and the reading whose change does most to bring it about. */
function explain(
  network: Network,
  { tags }: Plant,
  { signals, earlier }: Memory,
  { latest, mean }: Observation,
  out: Float64Array,
): string {
  const moves = network.outputs.map(({ slot, low, high }, i) => ({
    i,
    slot,
    size: (out[i] - latest[slot]) / (high - low),
  }))
  const move = moves.reduce((a, b) => (Math.abs(b.size) > Math.abs(a.size) ? b : a))
  if (Math.abs(move.size) < NOTICEABLE) return 'The readings call for no real change.'
  const action = `${move.size > 0 ? 'raises' : 'lowers'} the ${tags[move.slot].label.toLowerCase()}`

  const without = new Float64Array(out.length)
  const causes = uniq(network.inputs.map(({ slot }) => slot)).map((slot) => {
    const isOf = (i: number): boolean => network.inputs[i]?.slot === slot
    network.respond(
      signals.map((signal, i) => (isOf(i) ? earlier[i] : signal)),
      without,
    )
    const first = network.inputs.findIndex((input) => input.slot === slot)
    return {
      slot,
      rose: signals[first] > earlier[first],
      push: Math.sign(move.size) * (out[move.i] - without[move.i]),
    }
  })
  const cause = maxBy(
    causes.filter(({ push }) => push > 0),
    ({ push }) => push,
  )
  if (!cause) return `The network ${action}, to where it earned most on readings like these.`
  const tag = tags[cause.slot]
  return isHandle(tag)
    ? `The network ${action}, to allow for its recent moves of the ${tag.label.toLowerCase()}.`
    : `${tag.label} has ${cause.rose ? 'risen' : 'fallen'} to ${formatValue(mean[cause.slot], tag)}, so the network ${action}.`
}

export default defineLaw({
  kind: 'network',
  schema: layoutSchema.extend({
    kind: z.literal('network'),
    neurons: z.array(z.array(z.number())).min(1).max(1000),
  }),
  create(law, plant, { name, tags }) {
    if (!isEqual(tagsOf(law), tags)) {
      throw new UserError(`The policy "${name}" lists other tags than its network's inputs and outputs.`)
    }
    if (law.neurons.some(({ length }) => length !== neuronLength(law))) {
      throw new UserError(`The policy "${name}" needs ${neuronLength(law)} weights in each neuron.`)
    }
    return networkSupervisor(new Network(plant, law, law.neurons.length).load(law.neurons.flat()), plant)
  },
})
