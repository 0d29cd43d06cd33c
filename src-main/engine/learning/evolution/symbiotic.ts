/**
 * The symbiotic algorithm of Conradie, Miikkulainen and Aldrich (2002), which with a swarm is SMNE.
 * Each position in a network's hidden layer is filled from a sub-population of its own.
 */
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
import { Swarm } from './swarm'

const SUBPOPULATION = 80
const NETWORKS = 100
const ELITE_SHARE = 0.2
const ELITE_NETWORKS = ELITE_SHARE * NETWORKS
const MUTATION_RATE = 0.02
/** The chance that a pointer moves to a child of its neuron, in the offspring of an elite network. */
const FOLLOW_CHILD = 0.25
/** The chance that a new random network fills a position with a new-born neuron. */
const PREFER_CHILD = 0.5
const START_SPREAD = 0.3

function subpopulationOf(neuron: number): number {
  return Math.floor(neuron / SUBPOPULATION)
}

/** Around a given network, each sub-population has that network's own neuron first, then ever wider variants of it. */
function firstWeights({ neuronLength, start }: Shape, neuron: number, random: Random): Neuron {
  if (!start) return randomWeights(neuronLength, random)
  const from = subpopulationOf(neuron) * neuronLength
  const spread = (START_SPREAD * (neuron % SUBPOPULATION)) / SUBPOPULATION
  return start.slice(from, from + neuronLength).map((weight) => weight + spread * random.normal())
}

export class Symbiotic implements Optimiser {
  generation = 0
  /** The sub-populations, end to end. */
  readonly neurons: Neuron[]
  /** After a generation, the elite come first. */
  networks: Blueprint[]
  private fitness: number[] = []
  private swarm: Swarm | null = null

  /** With no `swarmSteps` this is the symbiotic algorithm alone. */
  constructor(
    private readonly shape: Shape,
    private readonly random: Random,
    private readonly swarmSteps = 0,
  ) {
    this.neurons = range(shape.neurons * SUBPOPULATION).map((neuron) => firstWeights(shape, neuron, random))
    this.networks = range(NETWORKS).map(() => this.randomNetwork(new Map()))
    if (shape.start) this.networks[0] = range(shape.neurons).map((position) => position * SUBPOPULATION)
  }

  get elite(): Genome[] {
    return this.networks.slice(0, ELITE_NETWORKS).map((network) => assemble(network, this.neurons))
  }

  ask(): Genome[] {
    return this.swarm?.ask() ?? this.networks.map((network) => assemble(network, this.neurons))
  }

  tell(fitness: ArrayLike<number>): void {
    if (this.swarm) {
      this.swarm.tell(fitness)
    } else {
      this.rankNetworks(fitness)
      if (this.swarmSteps > 0) this.swarm = new Swarm(this.elite, this.fitness, this.random)
    }
    if (this.swarm) {
      if (this.swarm.steps < this.swarmSteps) return
      this.writeBack(this.swarm)
      this.swarm = null
    }
    this.breedNetworks(this.breedNeurons())
    this.generation++
  }

  private rankNetworks(fitness: ArrayLike<number>): void {
    const order = ranking(fitness)
    this.networks = order.map((i) => this.networks[i])
    this.fitness = order.map((i) => fitness[i])
  }

  /** Lamarckian: what was learned enters the genes. Where networks share a neuron, the fittest writes last. */
  private writeBack({ particles }: Swarm): void {
    const { neuronLength } = this.shape
    for (const i of ranking(particles.map(({ bestFitness }) => bestFitness)).reverse()) {
      const { best, bestFitness } = particles[i]
      this.networks[i].forEach((neuron, position) => {
        this.neurons[neuron] = best.slice(position * neuronLength, (position + 1) * neuronLength)
      })
      this.fitness[i] = bestFitness
    }
    this.rankNetworks(this.fitness)
  }

  /** Returns each parent's children: those that joined its sub-population. */
  private breedNeurons(): Map<number, number[]> {
    const { neurons, random } = this
    const ranked = ranking(assignCredit(this.networks, this.fitness, neurons.length))
    const elite = ranked.slice(0, ELITE_SHARE * neurons.length)
    const kept = new Set([...elite, ...this.networks.slice(0, ELITE_NETWORKS).flat()])
    const rest = ranked.filter((neuron) => !kept.has(neuron))
    const worstLast = Map.groupBy(rest, subpopulationOf)
    const children = new Map<number, number[]>(elite.map((parent) => [parent, []]))
    elite.forEach((neuron, rank) => {
      const parents = [neuron, betterMate(elite, rank, random)]
      crossover(neurons[neuron], neurons[parents[1]], random).forEach((child, i) => {
        const place = worstLast.get(subpopulationOf(parents[i]))?.pop()
        if (place === undefined) return
        neurons[place] = child
        children.get(parents[i])?.push(place)
      })
    })
    mutate(
      rest.map((neuron) => neurons[neuron]),
      MUTATION_RATE,
      random,
    )
    return children
  }

  private breedNetworks(children: Map<number, number[]>): void {
    const { random } = this
    const elite = this.networks.slice(0, ELITE_NETWORKS)
    const offspring = elite.map((network) =>
      network.map((neuron) => {
        const own = children.get(neuron) ?? []
        return own.length > 0 && random.uniform() < FOLLOW_CHILD ? pick(own, random) : neuron
      }),
    )
    const newborn = Map.groupBy([...children.values()].flat(), subpopulationOf)
    const fresh = range(NETWORKS - 2 * ELITE_NETWORKS).map(() => this.randomNetwork(newborn))
    this.networks = [...elite, ...offspring, ...fresh]
  }

  private randomNetwork(newborn: ReadonlyMap<number, number[]>): Blueprint {
    const { random } = this
    return range(this.shape.neurons).map((position) => {
      const young = newborn.get(position)
      return young && random.uniform() < PREFER_CHILD
        ? pick(young, random)
        : position * SUBPOPULATION + random.index(SUBPOPULATION)
    })
  }
}
