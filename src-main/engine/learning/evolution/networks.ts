/** Runs networks of one layout on a plant. */
import type { Policy } from '#shared/policy'
import { Adviser } from '../../control/adviser'
import { networkSupervisor } from '../../control/laws/network'
import { Network, neuronLength } from '../../control/network'
import { Episode } from '../../episodes/episode'
import { plantOf } from '../../plants/registry'
import type { Genome } from '../search/optimiser'
import type { Candidates, Trial } from '../search/search'
import { canRunDirectly, DirectEpisode } from './direct-episode'
import { networkPolicy, type NetworkProblem } from './problem'

export class Networks implements Candidates {
  readonly genomeLength: number
  private readonly network: Network
  private readonly adviser: Adviser
  private readonly episode: Episode
  private readonly isDirect: boolean
  private latest: { seed: number; episode: DirectEpisode } | undefined

  constructor(private readonly problem: NetworkProblem) {
    const { scenario, brief, layout, neurons } = problem
    const plant = plantOf(scenario)
    this.genomeLength = neurons * neuronLength(layout)
    this.network = new Network(plant, layout, neurons)
    const controller = this.policyOf(new Float64Array(this.genomeLength))
    this.adviser = new Adviser(plant, controller, networkSupervisor(this.network))
    this.episode = new Episode({ scenario, controller, mode: 'learned' }, { brief })
    this.isDirect = canRunDirectly(scenario, layout)
  }

  run({ genome, seed }: Trial): number {
    this.network.load(genome)
    if (!this.isDirect) return this.episode.play(seed, this.adviser)
    if (this.latest?.seed !== seed)
      this.latest = { seed, episode: new DirectEpisode(this.problem.scenario, seed, this.network) }
    return this.latest.episode.run()
  }

  policyOf(genome: Genome): Policy {
    return networkPolicy(this.problem, genome)
  }
}
