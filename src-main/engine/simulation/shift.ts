/** A watched plant and its shadow, stepped together and written to a log. */
import { isInstructorAction, type Action } from '#shared/action'
import type { Channel, Moment, RunEvent, RunSpec, Status } from '#shared/run'
import { unattendedMode } from '../control/policies'
import { createProbes, type Probe } from './channels'
import { Simulation, type SimulationState } from './simulation'

/** Raised whenever the same spec and actions would give different numbers, or a snapshot changes shape. */
export const ENGINE_VERSION = 1

const SCANS_PER_SNAPSHOT = 120

export interface ShiftState {
  main: SimulationState
  shadow: SimulationState | null
  /** How many outside actions it includes, since several can share one tick. */
  actionCount: number
}

/** Where a shift writes. It may keep the objects that it is given, but must copy a row. */
export interface ShiftLog {
  row(seconds: number, values: Float64Array): void
  event(event: RunEvent): void
  status(seconds: number, status: Status): void
  snapshot(seconds: number, state: ShiftState): void
}

export class Shift {
  readonly main: Simulation
  readonly shadow: Simulation | null
  readonly channels: Channel[]
  private readonly probes: Probe[]
  private readonly row: Float64Array
  private log: ShiftLog | null = null
  private loggedRevision = -1
  private actionCount: number

  constructor(
    readonly spec: RunSpec,
    from?: ShiftState,
  ) {
    const { scenario, seed } = spec
    this.main = new Simulation(spec, { watched: true, from: from?.main })
    this.shadow =
      spec.shadow &&
      new Simulation(
        { scenario, seed, controller: spec.shadow, mode: unattendedMode(spec.shadow, scenario) },
        { leader: this.main, from: from?.shadow ?? undefined },
      )
    this.actionCount = from?.actionCount ?? 0
    this.probes = createProbes(this.main, this.shadow)
    this.channels = this.probes.map(({ id, label, unit }) => ({ id, label, unit }))
    this.row = new Float64Array(this.probes.length)
  }

  /** Logs a new run, starting with time zero. */
  begin(log: ShiftLog): this {
    this.log = log
    this.record()
    return this
  }

  /** Carries on a log that already holds everything up to now. */
  resume(log: ShiftLog): this {
    this.log = log
    this.main.journal.take()
    return this
  }

  get moment(): Moment {
    return { seconds: this.main.seconds, values: this.readRow().slice(), status: this.main.status }
  }

  snapshot(): ShiftState {
    return {
      main: this.main.snapshot(),
      shadow: this.shadow?.snapshot() ?? null,
      actionCount: this.actionCount,
    }
  }

  /** Steps that many ticks, or to the end of the scenario. */
  advance(ticks = Infinity): this {
    const { main } = this
    const lastTick = Math.min(main.tick + ticks, main.endTick)
    while (main.tick < lastTick) {
      const stride = Math.min(main.ticksToScan, lastTick - main.tick)
      main.advance(stride)
      this.shadow?.advance(stride)
      if (main.tick % main.scanTicks === 0) this.record()
    }
    return this
  }

  act(action: Action): void {
    this.main.act(action)
    if (isInstructorAction(action)) this.shadow?.act(action)
    this.actionCount++
    this.recordChanges()
  }

  /**
   * Steps to a time, taking a run's logged actions on the way. Those that this shift already
   * includes are skipped, and those at `seconds` itself are taken.
   */
  replay(events: readonly RunEvent[], seconds: number): this {
    const advanceTo = (time: number): this =>
      this.advance(Math.floor(time / this.main.plant.tickSeconds) - this.main.tick)
    const actions = events.flatMap(({ seconds: at, action }) => (action ? [{ at, action }] : []))
    for (const { at, action } of actions.slice(this.actionCount)) {
      if (at > seconds) break
      advanceTo(at).act(action)
    }
    return advanceTo(seconds)
  }

  private readRow(): Float64Array {
    for (let i = 0; i < this.row.length; i++) this.row[i] = this.probes[i].read()
    return this.row
  }

  private record(): void {
    const { main } = this
    this.log?.row(main.seconds, this.readRow())
    this.recordChanges()
    if (main.tick % (SCANS_PER_SNAPSHOT * main.scanTicks) === 0)
      this.log?.snapshot(main.seconds, this.snapshot())
  }

  private recordChanges(): void {
    const { journal, seconds } = this.main
    if (journal.revision === this.loggedRevision) return
    this.loggedRevision = journal.revision
    for (const event of journal.take()) this.log?.event(event)
    this.log?.status(seconds, this.main.status)
  }
}
