/** Operating data: a plant run under some controller, with probing noise on its set-points. */
import { uniq } from 'es-toolkit'
import { UserError } from '#shared/errors'
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import { decode, encode } from '../../control/coordinates'
import { createSupervisor } from '../../control/policies'
import type { Observation, Supervisor } from '../../control/supervisor'
import { clamp } from '../../numerics/clamp'
import { Random } from '../../numerics/random'
import { slotOf } from '../../plants/plant'
import { plantOf } from '../../plants/registry'
import { Simulation } from '../../simulation/simulation'
import type { Problem } from './problem'

export type Seen = Pick<Observation, 'mean' | 'latest'>

/** One slow period: what was seen at its start and at its end, whose `mean` has the set-points applied. */
export interface Period {
  before: Seen
  after: Seen
  /** The behaviour's own w before probing, where that is known. */
  intended?: number[]
}

/** Above the seeds that people compare on, and below those that policies are checked on. */
const DATA_SEEDS = { first: 1_000_000, count: 1_000_000_000 }

/** Uniform noise of variance 1. Gaussian tails would reach where Q is far from quadratic, and upset the plant. */
const EVEN_SPREAD = Math.sqrt(3)

interface Gathering {
  scenario: Scenario
  problem: Problem
  behaviour: Policy
  hours: number
  /** The standard deviation of the probing, in scales. */
  probing: number
  /** Gives each run its seed. */
  random: Random
}

/** A controller that moves the valves itself would override the set-points being probed. */
export function canProbeAround({ tags: { writes } }: Policy, { setpoints }: Problem): boolean {
  return writes.length === 0 || setpoints.some(({ tag }) => writes.includes(tag))
}

export function* gather(gathering: Gathering): Generator<Period> {
  const { scenario, problem, hours, random } = gathering
  for (let left = hours; left > 0; left -= problem.runHours) {
    const seed = DATA_SEEDS.first + random.index(DATA_SEEDS.count)
    yield* probeOneRun(gathering, { ...scenario, hours: Math.min(left, problem.runHours) }, seed)
  }
}

function* probeOneRun(
  { problem, behaviour, probing }: Gathering,
  scenario: Scenario,
  seed: number,
): Generator<Period> {
  const plant = plantOf(scenario)
  const probed = problem.setpoints.map(({ tag }) => tag)
  const own = behaviour.tags.writes
  if (!canProbeAround(behaviour, problem))
    throw new UserError(
      `"${behaviour.name}" sets none of ${probed.join(', ')}, so it cannot be probed around.`,
    )
  const writes = uniq([...probed, ...Object.keys(problem.held)])
  const slots = probed.map((tag) => slotOf(plant, tag))
  const inner = createSupervisor(behaviour, plant)
  const proposal = new Float64Array(own.length)
  const noise = Random.stream(seed, 'probing')
  const finished: Period[] = []
  let first: Seen | undefined
  let open: Omit<Period, 'after'> & { seconds: number }

  const supervisor: Supervisor = {
    ...inner,
    decide(memory, seen, out) {
      const now = { mean: seen.mean.slice(), latest: seen.latest.slice() }
      // A period in which the supervisor was held has no end of its own.
      if (first && seen.seconds - open.seconds === simulation.periodTicks * plant.tickSeconds)
        finished.push({ before: open.before, after: now, intended: open.intended })
      first ??= now
      inner.decide(memory, seen, proposal)
      const start = first.latest
      const intended = problem.setpoints.map((setpoint, i) => {
        const value = own.includes(setpoint.tag) ? proposal[own.indexOf(setpoint.tag)] : start[slots[i]]
        const centre = encode(setpoint, clamp(value, ...plant.tags[slots[i]].range))
        out[i] = decode(setpoint, centre + probing * noise.uniform(-EVEN_SPREAD, EVEN_SPREAD))
        return centre
      })
      out.set(Object.values(problem.held), probed.length)
      open = { before: now, intended, seconds: seen.seconds }
    },
  }
  const controller = { ...behaviour, script: undefined, tags: { reads: behaviour.tags.reads, writes } }
  const simulation: Simulation = new Simulation(
    { scenario, seed, controller, mode: 'learned' },
    { supervisor },
  )
  while (!simulation.finished) {
    simulation.advance(simulation.periodTicks)
    yield* finished.splice(0)
  }
}
