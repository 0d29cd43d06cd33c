import { range } from 'es-toolkit'

export type Genome = Float64Array

/** A search that maximises. It never calls the objective, and so knows nothing of plants. */
export interface Optimiser {
  /** Fitness is compared only within a generation, which may take several rounds of ask and tell. */
  readonly generation: number
  /** The centre of the search, where it has one: usually better than any candidate. */
  readonly mean?: Genome
  ask(): Genome[]
  /** Takes the fitness of each candidate last asked for. */
  tell(fitness: ArrayLike<number>): void
}

/** Positions, from the fittest down. */
export function ranking(fitness: ArrayLike<number>): number[] {
  return range(fitness.length).sort((a, b) => fitness[b] - fitness[a] || a - b)
}

/** A genome is this many neurons, end to end. */
export interface Shape {
  neurons: number
  neuronLength: number
  /** A network to search around. */
  start?: Genome
}
