/** SANE (Moriarty and Miikkulainen, 1998): one population of neurons, and one of blueprints that point into it. */
import { range } from 'es-toolkit'
import type { Random } from '../../numerics/random'
import { ranking, type Genome, type Optimiser, type Shape } from '../search/optimiser'
import {
  assemble,
  assignCredit,
  betterMate,
  crossover,
  mutate,
  pick,
  randomWeights,
  type Blueprint,
  type Neuron,
} from './operators'

const NEURONS = 1000
const ELITE_NEURONS = 200
const BLUEPRINTS = 100
const ELITE_BLUEPRINTS = 20
const MUTATION_RATE = 0.04
/** The chances that a new blueprint's pointer moves to a child of its neuron, or to any neuron. */
const FOLLOW_CHILD = 0.5
const STRAY = 0.01

export class Sane implements Optimiser {
  generation = 0
  readonly neurons: Neuron[]
  readonly blueprints: Blueprint[]

  constructor(
    shape: Shape,
    private readonly random: Random,
  ) {
    this.neurons = range(NEURONS).map(() => randomWeights(shape.neuronLength, random))
    this.blueprints = range(BLUEPRINTS).map(() => range(shape.neurons).map(() => random.index(NEURONS)))
  }

  ask(): Genome[] {
    return this.blueprints.map((blueprint) => assemble(blueprint, this.neurons))
  }

  tell(fitness: ArrayLike<number>): void {
    const { neurons, blueprints, random } = this
    const ranked = ranking(assignCredit(blueprints, fitness, NEURONS))
    const children = new Map<number, number[]>(ranked.slice(0, ELITE_NEURONS).map((parent) => [parent, []]))
    for (const { parent, child } of this.breed(neurons, ranked, ELITE_NEURONS))
      children.get(parent)?.push(child)
    mutate(
      ranked.slice(ELITE_NEURONS).map((neuron) => neurons[neuron]),
      MUTATION_RATE,
      random,
    )

    for (const { child } of this.breed(blueprints, ranking(fitness), ELITE_BLUEPRINTS)) {
      blueprints[child] = blueprints[child].map((neuron) => {
        if (random.uniform() < STRAY) return random.index(NEURONS)
        const own = children.get(neuron)
        return own && random.uniform() < FOLLOW_CHILD ? pick(own, random) : neuron
      })
    }
    this.generation++
  }

  /** Each of the elite breeds with a better mate, and the children replace the worst. */
  private breed(
    population: (Neuron | Blueprint)[],
    ranked: number[],
    elite: number,
  ): { parent: number; child: number }[] {
    return range(elite).flatMap((rank) => {
      const parents = [ranked[rank], betterMate(ranked, rank, this.random)]
      return crossover(population[parents[0]], population[parents[1]], this.random).map((genes, i) => {
        const child = ranked[ranked.length - 1 - 2 * rank - i]
        population[child] = genes
        return { parent: parents[i], child }
      })
    })
  }
}
