/** A network with one hidden layer of tanh units, from a plant's readings to its set-points or valves. */
import { z } from 'zod'
import { clamp } from '../numerics/clamp'
import { tabulate } from '../numerics/tabulate'
import type { Values } from '../plants/model'
import { slotOf, type Plant } from '../plants/plant'

/** Within 2e-8. */
const tanh = tabulate(Math.tanh, -10, 10, 640)

const scaling = { tag: z.string(), centre: z.number(), scale: z.number().positive() }

export const layoutSchema = z.strictObject({
  /** Each is (reading − centre)/scale, through a first-order lag of `lagPeriods` if that is given. */
  inputs: z
    .array(z.strictObject({ ...scaling, lagPeriods: z.number().positive().optional() }))
    .min(1)
    .max(200),
  /** Each is centre + scale · sum, kept within the tag's range. */
  outputs: z.array(z.strictObject(scaling)).min(1).max(200),
  /** Passes each output's sum through tanh, so that it stays within one scale of its centre. */
  squashed: z.boolean().default(false),
})
export type Layout = z.infer<typeof layoutSchema>

/** A neuron is its input weights, a bias, then its output weights. */
export function neuronLength({ inputs, outputs }: Layout): number {
  return inputs.length + 1 + outputs.length
}

/** The outputs are summed four at a time, and the first four signals are held, in registers. */
const padded = (count: number): number => 4 * Math.ceil(count / 4)

/** V8 indexes a plain array of doubles faster than a typed one, and −0 makes it one. */
const doubles = (length: number): number[] => Array.from({ length }, () => -0)

export class Network {
  readonly inputs: { slot: number; centre: number; perScale: number; response: number }[]
  readonly outputs: { slot: number; centre: number; scale: number; low: number; high: number }[]
  private readonly squashed: boolean
  /** Each neuron's incoming weights; then, for each block of four outputs, four from each neuron. */
  private readonly weights: number[]
  /** Where each weight of a genome goes. */
  private readonly places: Int32Array
  private readonly hidden: number[]
  private readonly sums: number[]

  constructor(plant: Plant, layout: Layout, neurons: number) {
    this.inputs = layout.inputs.map(({ tag, centre, scale, lagPeriods = 0 }) => {
      return {
        slot: slotOf(plant, tag),
        centre,
        perScale: 1 / scale,
        response: 1 - Math.exp(-1 / lagPeriods),
      }
    })
    this.outputs = layout.outputs.map(({ tag, centre, scale }) => {
      const slot = slotOf(plant, tag)
      const [low, high] = plant.tags[slot].range
      return { slot, centre, scale, low, high }
    })
    this.squashed = layout.squashed
    this.hidden = doubles(neurons)
    this.sums = doubles(padded(this.outputs.length))
    const [incoming, length] = [this.inputs.length + 1, neuronLength(layout)]
    const width = Math.max(incoming, 4)
    this.weights = doubles(neurons * (width + this.sums.length))
    this.places = Int32Array.from({ length: neurons * length }, (_, i) => {
      const [neuron, gene] = [Math.floor(i / length), i % length]
      const output = gene - incoming
      return output < 0
        ? neuron * width + gene
        : neurons * width + 4 * (neurons * (output >> 2) + neuron) + (output & 3)
    })
  }

  /** Takes its neurons, end to end. */
  load(genome: ArrayLike<number>): this {
    const { places, weights } = this
    for (let i = 0; i < places.length; i++) weights[places[i]] = genome[i]
    return this
  }

  /** The network's memory: its scaled inputs, NaN until first read, then the bias's constant 1. */
  blankSignals(): Float64Array {
    const count = this.inputs.length
    return new Float64Array(Math.max(count + 1, 4)).fill(1).fill(NaN, 0, count)
  }

  sense(readings: Values, signals: Float64Array): void {
    const { inputs } = this
    for (let i = 0; i < inputs.length; i++) {
      const { slot, centre, perScale, response } = inputs[i]
      const signal = (readings[slot] - centre) * perScale
      signals[i] =
        response === 1 || Number.isNaN(signals[i]) ? signal : signals[i] + response * (signal - signals[i])
    }
  }

  respond(signals: Float64Array, out: Float64Array): void {
    const { weights, hidden, sums, outputs, squashed } = this
    const neurons = hidden.length
    const width = signals.length
    const a = signals[0]
    const b = signals[1]
    const c = signals[2]
    const d = signals[3]
    let w = 0
    for (let j = 0; j < neurons; j++) {
      let sum = weights[w] * a + weights[w + 1] * b + (weights[w + 2] * c + weights[w + 3] * d)
      w += 4
      for (let i = 4; i < width; i++) sum += weights[w++] * signals[i]
      hidden[j] = tanh(sum)
    }
    for (let i = 0; i < sums.length; i += 4) {
      let a = 0
      let b = 0
      let c = 0
      let d = 0
      for (let j = 0; j < neurons; j++, w += 4) {
        const activation = hidden[j]
        a += weights[w] * activation
        b += weights[w + 1] * activation
        c += weights[w + 2] * activation
        d += weights[w + 3] * activation
      }
      sums[i] = a
      sums[i + 1] = b
      sums[i + 2] = c
      sums[i + 3] = d
    }
    for (let i = 0; i < outputs.length; i++) {
      const { centre, scale, low, high } = outputs[i]
      out[i] = clamp(centre + scale * (squashed ? tanh(sums[i]) : sums[i]), low, high)
    }
  }
}
