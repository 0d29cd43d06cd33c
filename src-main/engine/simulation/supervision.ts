/** The slow layer: shows a supervisor its measurements, and holds it when one of them is bad. */
import type { Policy } from '#shared/policy'
import type { Advice } from '#shared/run'
import { createSupervisor } from '../control/policies'
import type { Observation, Supervisor } from '../control/supervisor'
import { clamp } from '../numerics/clamp'
import { slotOf, type Plant, type Values } from '../plants/plant'
import type { Instruments } from './instruments'

export interface SupervisionState {
  memory: unknown
  proposal: Float64Array
  /** Whether `proposal` is a decision, rather than a hold. */
  decided: boolean
  advice: Advice | null
}

export class Supervision {
  /** The slots that the supervisor moves, in the order of `state.proposal`. */
  readonly writes: number[]
  readonly state: SupervisionState
  private readonly reads: number[]
  private readonly supervisor: Supervisor
  private readonly seen: Observation
  /** The latest values, with a gap for each stale reading and for whatever is worked out from one. */
  private readonly trusted: Values

  constructor(
    private readonly plant: Plant,
    policy: Policy,
    values: { truth: Values; shown: Values },
    supervisor?: Supervisor,
    state?: SupervisionState,
  ) {
    this.supervisor = supervisor ?? createSupervisor(policy, plant)
    this.reads = policy.tags.reads.map((id) => slotOf(plant, id))
    this.writes = policy.tags.writes.map((id) => slotOf(plant, id))
    const truth = this.supervisor.knowsTruth ? values.truth : null
    this.seen = { seconds: 0, latest: values.shown, mean: new Float64Array(plant.tags.length), truth }
    this.trusted = new Float64Array(plant.tags.length)
    const proposal = new Float64Array(this.writes.length)
    this.state = state ?? { memory: this.supervisor.start(), proposal, decided: false, advice: null }
  }

  /** Once a slow period. Puts the outcome into words only if `explained`. */
  consult(instruments: Instruments, seconds: number, explained: boolean): void {
    const { seen, state, trusted, writes } = this
    seen.seconds = seconds
    seen.mean.set(seen.latest)
    instruments.takeMeans(seen.mean)
    this.plant.dynamics.derive(seen.mean)

    trusted.set(seen.latest)
    if (instruments.blankStale(trusted, seconds)) this.plant.dynamics.derive(trusted)
    const missing = this.reads.find((slot) => Number.isNaN(trusted[slot]))
    if (missing === undefined) this.supervisor.decide(state.memory, seen, state.proposal)
    state.decided = missing === undefined && !state.proposal.some(Number.isNaN)
    for (let i = 0; i < writes.length; i++) {
      const { range } = this.plant.tags[writes[i]]
      state.proposal[i] = state.decided
        ? clamp(state.proposal[i], range[0], range[1])
        : seen.latest[writes[i]]
    }
    if (explained) state.advice = this.advise(missing)
  }

  private advise(missing: number | undefined): Advice {
    const { plant, seen, state } = this
    const cause =
      missing === undefined
        ? 'the measurements are outside what the controller can use'
        : `the ${plant.tags[missing].label.toLowerCase()} reading is ${Number.isNaN(seen.latest[missing]) ? 'bad' : 'stale'}`
    return {
      seconds: seen.seconds,
      values: Object.fromEntries(this.writes.map((slot, i) => [plant.tags[slot].id, state.proposal[i]])),
      reason: state.decided
        ? this.supervisor.explain(state.memory, seen, state.proposal)
        : `Holding the last set-points: ${cause}.`,
      holding: !state.decided,
    }
  }
}
