/** Plays a lesson three times over on the same faults: as it was worked, by the reference, and untouched. */
import type { Action, FaultStatus } from '#shared/action'
import { breaks, type Limit } from '#shared/condition'
import { idsLike } from '#shared/places'
import type { RunEvent, Status } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import { specificationOf } from '../episodes/objective'
import { slotOf, type Plant } from '../plants/plant'
import { drawSpec } from '../simulation/draw'
import { Lockstep } from '../simulation/lockstep'
import { Simulation, type SimulationOptions, type SimulationSpec } from '../simulation/simulation'
import { callsIn, type Call } from './calls'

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

export interface Deed {
  seconds: number
  action: Action
}

/** One plant's shift, scan by scan. */
export class Evidence {
  readonly scenario: Scenario
  readonly simulation: Simulation
  readonly events: RunEvent[] = []
  /** Every action, in order, whoever took it. */
  readonly deeds: Deed[] = []
  /** Of each scan. */
  readonly times: number[] = []
  faults: FaultStatus[] = []
  calls: Call[] = []
  private readonly statuses: Status[] = []
  private readonly columns = new Map<string, { slot: number; values: number[] }>()
  private revision = -1

  constructor(
    spec: SimulationSpec,
    options: SimulationOptions,
    readonly ownFrom = 0,
  ) {
    const drawn = drawSpec(spec)
    this.scenario = drawn.scenario
    this.simulation = new Simulation(drawn, {
      ...options,
      performed: (action, seconds) => this.deeds.push({ seconds, action }),
    })
    const { tags } = this.plant
    const held = (this.scenario.lesson?.aims ?? []).flatMap(({ test }) =>
      test.type === 'hold' ? [test, ...(test.while ? [test.while] : [])] : [],
    )
    const judged = [...specificationOf(this.scenario), ...held].flatMap(({ tag }) => idsLike(tag, tags))
    const setpoints = tags.filter(({ role }) => role === 'setpoint').map(({ id }) => id)
    for (const id of [...judged, ...setpoints, 'profit'])
      this.columns.set(id, { slot: slotOf(this.plant, id), values: [] })
  }

  get plant(): Plant {
    return this.simulation.plant
  }

  get seconds(): number {
    return this.simulation.seconds
  }

  /** The faults that the instructor added to the scenario's own. */
  get injected(): FaultStatus[] {
    return this.faults.slice(this.scenario.faults.length)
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

  /** After the last scan. */
  close(): void {
    for (const event of this.simulation.journal.take()) this.events.push(event)
    this.faults = this.simulation.status.faults
    this.calls = callsIn(this.plant, this.events, this.faults)
  }

  /** The scans after `from`, up to `to`. */
  scans(from = 0, to = Infinity): number[] {
    return this.times.flatMap((seconds, scan) => (seconds > from && seconds <= to ? scan : []))
  }

  /** The true value. */
  valueAt(tag: string, scan: number): number {
    return this.columns.get(tag)?.values[scan] ?? NaN
  }

  isWithin(limit: Limit, scan: number): boolean {
    return !breaks(limit, this.valueAt(limit.tag, scan))
  }

  statusAt(scan: number): Status {
    return this.statuses[scan]
  }

  /** The trainee's own call to a fault. */
  callTo(fault: FaultStatus): Call | undefined {
    return this.calls.find(({ faults, seconds }) => faults.includes(fault) && seconds >= this.ownFrom)
  }

  wasCleared(fault: FaultStatus): boolean {
    return this.deeds.some(
      ({ seconds, action }) =>
        action.type === 'clear' && this.faults[action.index] === fault && seconds === fault.endedAt,
    )
  }
}

export type Plays = Record<'worked' | 'reference' | 'untouched', Evidence>

export function playAttempt(attempt: Attempt): Plays {
  const worked = new Evidence(attempt.worked, { watched: true }, attempt.ownFrom)
  const leader = worked.simulation
  const plays = {
    worked,
    reference: new Evidence(attempt.reference, { leader, watched: true }),
    untouched: new Evidence(attempt.untouched, { leader }),
  }
  const all = Object.values(plays)
  const followers = [plays.reference.simulation, plays.untouched.simulation]
  new Lockstep(leader, followers, { scanned: () => all.forEach((play) => play.note()) }).replay(
    attempt.events,
    attempt.seconds,
  )
  for (const play of all) play.close()
  return plays
}
