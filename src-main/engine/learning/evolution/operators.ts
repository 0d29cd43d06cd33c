/** The operators that the neuron-level methods share. */
import type { Random } from '../../numerics/random'
import { ranking, type Genome } from '../search/optimiser'

export type Neuron = Float64Array
/** A network, as the positions of its neurons in the population. */
export type Blueprint = number[]

const FIRST_WEIGHTS = 1
const CREDITED_NETWORKS = 5

export function randomWeights(length: number, random: Random): Float64Array {
  return new Float64Array(length).map(() => random.uniform(-FIRST_WEIGHTS, FIRST_WEIGHTS))
}

export function assemble(blueprint: Blueprint, neurons: readonly Neuron[]): Genome {
  const { length } = neurons[0]
  const genome = new Float64Array(blueprint.length * length)
  blueprint.forEach((neuron, i) => genome.set(neurons[neuron], i * length))
  return genome
}

/**
 * Implicit fitness sharing: a neuron earns the mean fitness of the best five networks that it was in,
 * so only by working with others. One that was in none ranks last.
 */
export function assignCredit(
  blueprints: readonly Blueprint[],
  fitness: ArrayLike<number>,
  neurons: number,
): Float64Array {
  const totals = new Float64Array(neurons)
  const counts = new Uint8Array(neurons)
  for (const network of ranking(fitness)) {
    for (const neuron of new Set(blueprints[network])) {
      if (counts[neuron] === CREDITED_NETWORKS) continue
      totals[neuron] += fitness[network]
      counts[neuron]++
    }
  }
  return totals.map((total, neuron) => (counts[neuron] > 0 ? total / counts[neuron] : -Infinity))
}

/** A mate from those ranked above `rank`. The best of all takes the runner-up. */
export function betterMate(ranked: readonly number[], rank: number, random: Random): number {
  return ranked[rank === 0 ? 1 : random.index(rank)]
}

/** One-point crossover, between genes. The first child takes most of its genes from `a`, the second from `b`. */
export function crossover<Genes extends Neuron | Blueprint>(
  a: Genes,
  b: Genes,
  random: Random,
): [Genes, Genes] {
  const cut = 1 + random.index(a.length - 1)
  const [first, second] = [a.slice() as Genes, b.slice() as Genes]
  const [from, to] = 2 * cut >= a.length ? [cut, a.length] : [0, cut]
  for (let i = from; i < to; i++) {
    first[i] = b[i]
    second[i] = a[i]
  }
  return [first, second]
}

/** Adds N(0, 1) to each weight with probability `rate`, skipping from one to the next by a geometric gap. */
export function mutate(neurons: readonly Neuron[], rate: number, random: Random): void {
  const gap = (): number => Math.floor(Math.log(1 - random.uniform()) / Math.log(1 - rate))
  let gene = gap()
  for (const neuron of neurons) {
    for (; gene < neuron.length; gene += 1 + gap()) neuron[gene] += random.normal()
    gene -= neuron.length
  }
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.index(items.length)]
}
