/** The slow layer: shows a controller its readings, and passes its set-points through the guard. */
import type { Alarm } from '#shared/plant'
import type { Policy } from '#shared/policy'
import type { Advice } from '#shared/run'
import type { Adviser } from '../control/adviser'
import { FRESH_GUARD, Guard, type GuardState, type Objection } from '../control/guard'
import type { FastLayer } from '../control/loop-watch'
import { describeMoves, explainMoves, isOnScreen, movesOf } from '../control/reasons'
import type { Readings } from '../control/supervisor'
import { clamp } from '../numerics/clamp'
import type { Values } from '../plants/model'
import { slotOf, type Plant } from '../plants/plant'

export interface SupervisionState {
  memory: unknown
  proposal: Float64Array
  /** Whether `proposal` is to be acted on, rather than a hold. */
  decided: boolean
  advice: Advice | null
  guard: GuardState
  /** The controller's readings at its last period, by id, for its next reason. */
  earlier: Record<string, number>
}

export interface SupervisionOptions {
  /** With none, the decisions come from outside. */
  adviser: Adviser | null
  guarded: boolean
  state?: SupervisionState
}

export class Supervision {
  /** The slots that the controller moves, in the order of `state.proposal`. */
  readonly writes: number[]
  readonly state: SupervisionState
  readonly adviser: Adviser | null
  private readonly guard: Guard | null
  private objection: Objection | null = null

  /** `seen` is renewed by its owner before each period. */
  constructor(
    private readonly plant: Plant,
    policy: Policy,
    readonly seen: Readings,
    { adviser, guarded, state }: SupervisionOptions,
  ) {
    this.writes = policy.tags.writes.map((id) => slotOf(plant, id))
    this.adviser = adviser
    const proposal = new Float64Array(this.writes.length)
    this.state = state ?? {
      memory: adviser?.memory,
      proposal,
      decided: false,
      advice: null,
      guard: { ...FRESH_GUARD },
      earlier: {},
    }
    // Fixed set-points are what the guard falls back on.
    const needsGuard = guarded && this.writes.length > 0 && policy.role !== 'baseline'
    this.guard = needsGuard ? new Guard(plant, policy, this.state.guard) : null
    if (adviser) adviser.memory = this.state.memory
  }

  /** Whether the guard overrules the controller for this period, which then is not asked. */
  get isOverruled(): boolean {
    return this.objection !== null
  }

  /** Begins a period. */
  inspect(fast?: FastLayer): void {
    this.objection = this.guard?.inspect(this.seen, fast) ?? null
  }

  /** Between periods. Returns whether the guard must act at once, and so overrules the rest of the period. */
  interrupts(fast: FastLayer): boolean {
    const objection = this.guard?.interruption(this.seen, fast)
    if (objection) this.objection = objection
    return !!objection
  }

  /** Asks the adviser, unless the guard overrules it. Returns what it wanted. */
  consult(adviser: Adviser, truth: Values | null): Float64Array | null {
    const wanted = this.isOverruled ? null : adviser.decide(this.seen, truth)
    this.propose(wanted)
    return wanted
  }

  /** Takes a decision, or the lack of one, through the guard and into range. */
  propose(wanted: ArrayLike<number> | null): void {
    const { plant, seen, state, writes, guard, objection } = this
    const target = wanted && !objection ? wanted : guard?.fallback(objection, seen)
    state.decided = !!target
    if (target && guard) guard.limit(target, seen, state.proposal)
    else if (target) state.proposal.set(target)
    for (let i = 0; i < writes.length; i++) {
      const { range } = plant.tags[writes[i]]
      state.proposal[i] = target ? clamp(state.proposal[i], range[0], range[1]) : seen.latest[writes[i]]
    }
  }

  /** As `consult`, and puts the outcome into words. */
  advise(adviser: Adviser, truth: Values | null, standing: readonly Alarm[]): Advice {
    const memory: unknown = structuredClone(adviser.memory)
    const wanted = this.consult(adviser, truth)
    const { plant, seen, state, writes } = this
    const { tags } = plant
    const readings = adviser.reads.filter((slot) => isOnScreen(plant, tags[slot]))
    const moves = movesOf(plant, writes, seen.latest, state.proposal)
    let sentences: string[]
    if (wanted) {
      const whatIf = (slot: number, value: number): Float64Array | null =>
        adviser.whatIf(memory, seen, slot, value)
      const inquiry = { readings, latest: seen.latest, earlier: state.earlier, wanted, whatIf }
      const isLimited = moves.some(({ index, tag, to }) => to !== clamp(wanted[index], ...tag.range))
      sentences = [
        ...explainMoves(plant, moves, standing, inquiry),
        adviser.remark(seen, state.proposal),
        isLimited ? 'The guard allows no larger step.' : '',
      ]
    } else {
      const cause = this.objection?.words() ?? adviser.excuse(seen)
      sentences = [`${this.response}: ${cause}.`, ...describeMoves(moves, standing, () => '')]
    }
    state.earlier = Object.fromEntries(readings.map((slot) => [tags[slot].id, seen.latest[slot]]))
    state.advice = {
      seconds: seen.seconds,
      values: Object.fromEntries(writes.map((slot, i) => [tags[slot].id, state.proposal[i]])),
      reason: sentences.filter(Boolean).join(' '),
      holding: !state.decided,
      ...(adviser.adaptation && { adaptation: adviser.adaptation }),
    }
    return state.advice
  }

  /** In words, what is done when the controller does not decide. */
  private get response(): string {
    if (this.guard?.handsBack) return 'The loops have the valves'
    return this.objection?.response === 'retreat'
      ? 'Going back to known good set-points'
      : 'Holding the last set-points'
  }
}
