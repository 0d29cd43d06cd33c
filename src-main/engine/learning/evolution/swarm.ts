/**
 * SMNE's local search, by the paper's equations 1 and 2. The equations act weight by weight, so a swarm
 * of networks is one swarm for each sub-population, led by that position's neuron in the best network.
 */
import { maxBy } from 'es-toolkit'
import type { Random } from '../../numerics/random'
import type { Genome } from '../search/optimiser'

const INERTIA = 0.4
/** c₁ and c₂ */
const ATTRACTION = 0.5
/** Large, since inertia takes most of it at once, and elite networks differ too little to pull each other far. */
const FIRST_SPEED = 1.2

interface Particle {
  position: Genome
  velocity: Float64Array
  best: Genome
  bestFitness: number
}

export class Swarm {
  readonly particles: Particle[]
  steps = 0

  constructor(
    starts: readonly Genome[],
    fitness: readonly number[],
    private readonly random: Random,
  ) {
    this.particles = starts.map((position, i) => {
      const velocity = position.map(() => random.uniform(-FIRST_SPEED, FIRST_SPEED))
      return { position, velocity, best: position, bestFitness: fitness[i] }
    })
  }

  ask(): Genome[] {
    const { particles, random } = this
    const leader = (maxBy(particles, ({ bestFitness }) => bestFitness) ?? particles[0]).best
    return particles.map((particle) => {
      const { velocity, best } = particle
      const x = particle.position.slice()
      for (let i = 0; i < x.length; i++) {
        const pull = random.uniform() * (best[i] - x[i]) + random.uniform() * (leader[i] - x[i])
        velocity[i] = INERTIA * velocity[i] + ATTRACTION * pull
        x[i] += velocity[i]
      }
      return (particle.position = x)
    })
  }

  tell(fitness: ArrayLike<number>): void {
    this.steps++
    this.particles.forEach((particle, i) => {
      if (fitness[i] <= particle.bestFitness) return
      particle.best = particle.position
      particle.bestFitness = fitness[i]
    })
  }
}
