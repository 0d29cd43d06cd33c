/** Runs networks on a plant, and scores them by the paper's equation 3: profit weighted by time. */
import type { Policy } from '#shared/policy'
import { networkSupervisor, tagsOf } from '../../control/laws/network'
import { Network } from '../../control/network'
import { manualPolicy } from '../../control/policies'
import { slotOf } from '../../plants/plant'
import { plantOf } from '../../plants/registry'
import { Simulation } from '../../simulation/simulation'
import { canRunDirectly, DirectEpisode } from './direct-episode'
import type { Problem } from './problem'
import type { Trial } from './search'

export class Rollouts {
  private readonly scenario: Problem['scenario']
  private readonly network: Network
  private readonly controller: Policy
  private readonly isDirect: boolean
  private latest: { seed: number; episode: DirectEpisode } | undefined

  constructor({ scenario, layout, neurons }: Problem) {
    this.scenario = scenario
    this.network = new Network(plantOf(scenario), layout, neurons)
    this.controller = { ...manualPolicy(scenario.plant), tags: tagsOf(layout) }
    this.isDirect = canRunDirectly(scenario, layout)
  }

  /** $/h or, on a plant with a target, minus the distance from it. Trials of one seed run fastest one after another. */
  run({ genome, seed }: Trial): number {
    this.network.load(genome)
    if (!this.isDirect) return this.simulate(seed)
    if (this.latest?.seed !== seed)
      this.latest = { seed, episode: new DirectEpisode(this.scenario, seed, this.network) }
    return this.latest.episode.run()
  }

  private simulate(seed: number): number {
    const { scenario, controller } = this
    const supervisor = networkSupervisor(this.network, plantOf(scenario))
    const simulation = new Simulation({ scenario, seed, controller, mode: 'learned' }, { supervisor })
    let [weighted, weights] = [0, 0]
    for (let period = 1; !simulation.finished; period++) {
      weighted += period * rewardOverPeriod(simulation)
      weights += period
    }
    return weighted / weights
  }
}

/** Runs one of the supervisor's periods. */
function rewardOverPeriod(simulation: Simulation): number {
  const { plant, truth, periodTicks, earned, seconds } = simulation
  const { tracking, dynamics } = plant
  if (!tracking && !dynamics.steadyProfit) {
    return (3600 * (simulation.advance(periodTicks).earned - earned)) / (simulation.seconds - seconds)
  }
  simulation.advance(periodTicks >> 1)
  // A short episode could earn by emptying the tanks at its end, so the set-points get their steady profit.
  const reward = tracking
    ? -Math.abs(truth[slotOf(plant, tracking.tag)] - truth[slotOf(plant, tracking.target)])
    : (dynamics.steadyProfit?.(truth) ?? NaN)
  simulation.advance(periodTicks - (periodTicks >> 1))
  return reward
}
