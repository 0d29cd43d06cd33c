import { isEqual, uniq } from 'es-toolkit'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import type { Policy } from '#shared/policy'
import { layoutSchema, Network, neuronLength, type Layout } from '../network'
import { defineLaw, type Supervisor } from '../supervisor'

export function tagsOf({ inputs, outputs }: Layout): Policy['tags'] {
  return { reads: uniq(inputs.map(({ tag }) => tag)), writes: outputs.map(({ tag }) => tag) }
}

export function networkSupervisor(network: Network): Supervisor<{ signals: Float64Array }> {
  return {
    start: () => ({ signals: network.blankSignals() }),
    decide({ signals }, { mean }, out) {
      network.sense(mean, signals)
      network.respond(signals, out)
    },
  }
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
    return networkSupervisor(new Network(plant, law, law.neurons.length).load(law.neurons.flat()))
  },
})
