/** Multi-start stochastic hill climbing, from the best points of a random search. */
import { range } from 'es-toolkit'
import type { Random } from '../../numerics/random'
import { ranking, type Genome, type Optimiser } from '../search/optimiser'
import { randomWeights } from './operators'

const RANDOM_SEARCH = 100
const CLIMBERS = 3
const STEP = 0.05
/** A climber and its neighbours. It is scored again beside them, since fitness is noisy. */
const PARTY = 8

export class HillClimbing implements Optimiser {
  generation = 0
  private climbers: Genome[] = []
  private asked: Genome[] = []

  constructor(
    private readonly length: number,
    private readonly random: Random,
  ) {}

  ask(): Genome[] {
    const { random } = this
    const neighbour = (of: Genome): Genome => of.map((weight) => weight + STEP * random.normal())
    return (this.asked =
      this.generation === 0
        ? range(RANDOM_SEARCH).map(() => randomWeights(this.length, random))
        : this.climbers.flatMap((climber) => [climber, ...range(PARTY - 1).map(() => neighbour(climber))]))
  }

  tell(fitness: ArrayLike<number>): void {
    const order = ranking(fitness)
    const bestOfParty = (party: number): number => order.filter((i) => Math.floor(i / PARTY) === party)[0]
    const chosen = this.generation === 0 ? order.slice(0, CLIMBERS) : range(CLIMBERS).map(bestOfParty)
    this.climbers = chosen.map((i) => this.asked[i])
    this.generation++
  }
}
