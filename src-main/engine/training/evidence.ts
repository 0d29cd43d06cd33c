/** Plays a lesson three times over on the same faults: as it was worked, by the reference, and untouched. */
import { breaks, type Limit } from '#shared/condition'
import type { RunEvent, Status } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import { slotOf, type Plant } from '../plants/plant'
import { specificationOf } from '../episodes/objective'
import { Simulation, type SimulationSpec } from '../simulation/simulation'
import { Lockstep } from '../simulation/lockstep'

export interface Attempt {
  worked: SimulationSpec
  reference: SimulationSpec
  untouched: SimulationSpec
  /** The run's log. Only the actions in it count. */
  events: readonly RunEvent[]
  /** How far the shift was worked. */
  seconds: number
  /** When the trainee took the desk from someone else. What was done before is not theirs. */
  ownFrom?: number
}

/** One plant's shift, scan by scan. */
export class Evidence {
  readonly events: RunEvent[] = []
  private readonly times: number[] = []
  private readonly statuses: Status[] = []
  private readonly columns = new Map<string, { slot: number; values: number[] }>()
  private revision = -1

  constructor(
    readonly scenario: Scenario,
    readonly simulation: Simulation,
  ) {
    const held = (scenario.lesson?.aims ?? []).flatMap(({ test }) => (test.type === 'hold' ? test : []))
    for (const { tag } of [...specificationOf(scenario), ...held])
      this.columns.set(tag, { slot: slotOf(this.plant, tag), values: [] })
  }

  get plant(): Plant {
    return this.simulation.plant
  }

  get seconds(): number {
    return this.simulation.seconds
  }

  /** After each scan. */
  note(): void {
    const { simulation, statuses } = this
    const { journal, truth } = simulation
    this.times.push(simulation.seconds)
    statuses.push(journal.revision === this.revision ? statuses[statuses.length - 1] : simulation.status)
    this.revision = journal.revision
    for (const { slot, values } of this.columns.values()) values.push(truth[slot])
  }

  /** The share of the scans after `from`, up to `to`, that pass a test. NaN if there are none. */
  share(passes: (scan: number) => boolean, from = 0, to = Infinity): number {
    const scans = this.times.flatMap((seconds, scan) => (seconds > from && seconds <= to ? scan : []))
    return scans.filter(passes).length / scans.length
  }

  isWithin(limit: Limit, scan: number): boolean {
    return !breaks(limit, this.columns.get(limit.tag)?.values[scan] ?? NaN)
  }

  statusAt(scan: number): Status {
    return this.statuses[scan]
  }
}

export type Plays = Record<'worked' | 'reference' | 'untouched', Evidence>

export function playAttempt(attempt: Attempt): Plays {
  const leader = new Simulation(attempt.worked, { watched: true })
  const { scenario } = attempt.worked
  const plays = {
    worked: new Evidence(scenario, leader),
    reference: new Evidence(scenario, new Simulation(attempt.reference, { leader, watched: true })),
    untouched: new Evidence(scenario, new Simulation(attempt.untouched, { leader })),
  }
  const all = Object.values(plays)
  const followers = [plays.reference.simulation, plays.untouched.simulation]
  new Lockstep(leader, followers, { scanned: () => all.forEach((play) => play.note()) }).replay(
    attempt.events,
    attempt.seconds,
  )
  for (const { events, simulation } of all) for (const event of simulation.journal.take()) events.push(event)
  return plays
}
