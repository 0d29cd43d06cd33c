/** The slow layer: shows a controller its measurements, and takes its set-points. */
import type { Advice } from '#shared/run'
import type { Adviser } from '../control/adviser'
import type { Readings } from '../control/supervisor'
import { clamp } from '../numerics/clamp'
import type { Values } from '../plants/model'
import { slotOf, type Plant } from '../plants/plant'
import type { Instruments } from './instruments'

export interface SupervisionState {
  memory: unknown
  proposal: Float64Array
  /** Whether `proposal` is a decision, rather than a hold. */
  decided: boolean
  advice: Advice | null
}

export class Supervision {
  /** The slots that the controller moves, in the order of `state.proposal`. */
  readonly writes: number[]
  readonly state: SupervisionState
  readonly seen: Readings

  /** With no `adviser`, the decisions come from outside. */
  constructor(
    private readonly plant: Plant,
    writes: readonly string[],
    shown: Values,
    readonly adviser: Adviser | null,
    state?: SupervisionState,
  ) {
    this.writes = writes.map((id) => slotOf(plant, id))
    this.seen = { seconds: 0, latest: shown, mean: shown.slice(), trusted: shown.slice() }
    const proposal = new Float64Array(writes.length)
    this.state = state ?? { memory: adviser?.memory, proposal, decided: false, advice: null }
    if (adviser) adviser.memory = this.state.memory
  }

  /** Once a slow period. */
  look(instruments: Instruments, seconds: number): void {
    const { seen, plant } = this
    seen.seconds = seconds
    seen.mean.set(seen.latest)
    instruments.takeMeans(seen.mean)
    plant.dynamics.derive(seen.mean)
    seen.trusted.set(seen.latest)
    if (instruments.blankStale(seen.trusted, seconds)) plant.dynamics.derive(seen.trusted)
  }

  /** Keeps a decision within range. With none, the set-points hold. Puts the outcome into words only if `explained`. */
  propose(wanted: ArrayLike<number> | null, explained: boolean): void {
    const { plant, seen, state, writes, adviser } = this
    state.decided = wanted !== null
    for (let i = 0; i < writes.length; i++) {
      const { range } = plant.tags[writes[i]]
      state.proposal[i] = wanted ? clamp(wanted[i], range[0], range[1]) : seen.latest[writes[i]]
    }
    if (!explained) return
    state.advice = {
      seconds: seen.seconds,
      values: Object.fromEntries(writes.map((slot, i) => [plant.tags[slot].id, state.proposal[i]])),
      reason: adviser?.explain(seen, wanted && state.proposal) ?? '',
      holding: !state.decided,
    }
  }
}
