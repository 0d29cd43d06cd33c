/** Runs networks on a plant, and scores them by the paper's equation 3: profit weighted by time. */
import { breaks, type Limit } from '#shared/condition'
import type { Policy } from '#shared/policy'
import { networkSupervisor, tagsOf } from '../../control/laws/network'
import { Network } from '../../control/network'
import { manualPolicy } from '../../control/policies'
import { slotOf, slotsOf } from '../../plants/plant'
import { plantOf } from '../../plants/registry'
import { specificationOf } from '../../simulation/performance'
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
      weighted += period * rewardOverPeriod(simulation, specificationOf(scenario))
      weights += period
    }
    return weighted / weights
  }
}

/** On a plant with a target, being off specification counts as missing it by this share of its range. */
const OFF_SPECIFICATION = 0.05

/** Runs one of the supervisor's periods. */
function rewardOverPeriod(simulation: Simulation, specification: readonly Limit[]): number {
  const { plant, truth, periodTicks, earned, seconds } = simulation
  simulation.advance(periodTicks >> 1)
  // A short episode could earn by emptying the tanks at its end, so a steady profit is used where there is one.
  const midway = plant.tracking
    ? -distanceFromTarget(simulation, plant.tracking, specification)
    : plant.dynamics.steadyProfit?.(truth)
  simulation.advance(periodTicks - (periodTicks >> 1))
  return midway ?? (3600 * (simulation.earned - earned)) / (simulation.seconds - seconds)
}

function distanceFromTarget(
  { plant, truth }: Simulation,
  tracking: Record<'tag' | 'target', string>,
  specification: readonly Limit[],
): number {
  const { tag, target } = slotsOf(plant, tracking)
  const [low, high] = plant.tags[target].range
  const isOff = specification.some((limit) => breaks(limit, truth[slotOf(plant, limit.tag)]))
  return Math.abs(truth[tag] - truth[target]) + (isOff ? OFF_SPECIFICATION * (high - low) : 0)
}
