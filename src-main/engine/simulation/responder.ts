/**
 * The reference's answer to a fault that its solution does not cover, whether drawn or injected. It calls maintenance
 * to equipment. After a change of feed it moves each set-point by the factor by which the best steady state moves.
 * All of it follows from the faults and the time, so it has no state to save.
 */
import { isEqual } from 'es-toolkit'
import type { Action, FaultStatus } from '#shared/action'
import { findById } from '#shared/errors'
import type { FaultKind } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import type { Tag } from '#shared/tag'
import { steadyOptimiser } from '../control/best-steady-state'
import { movableSetpoints } from '../control/latitude'
import { clamp } from '../numerics/clamp'
import type { Values } from '../plants/model'
import { slotOf, type Plant } from '../plants/plant'
import { fairDelay, labSeconds, reactionSeconds } from './fair-delay'

/** A person does not bother with a smaller move than this share of a set-point. */
const SMALLEST_MOVE = 0.03
const SEARCH_PRECISION = 1 / 256

interface Task {
  fault: FaultStatus
  kind: FaultKind
  startedAt: number
  answerAt: number
}

/** A change of the feed, as far as the reference has seen it. */
interface Change {
  kind: FaultKind
  size: number
}

export class Responder {
  private readonly setpoints: Tag[]

  constructor(
    private readonly plant: Plant,
    private readonly scenario: Scenario,
    private readonly faults: readonly FaultStatus[],
  ) {
    this.setpoints = plant.dynamics.steadyProfit ? movableSetpoints(plant) : []
  }

  /** The lab samples and calls that fall due in the scan that ends at `seconds`. */
  requests(seconds: number): Action[] {
    const isNow = (time: number): boolean => time <= seconds && time > seconds - this.plant.scanSeconds
    return this.tasks().flatMap(({ fault, kind, answerAt }): Action[] => {
      if (fault.endedAt !== null) return []
      const lab = labSeconds(this.plant, kind)
      if (lab > 0 && isNow(answerAt - lab)) return [{ type: 'lab-sample' }]
      return kind.item && isNow(answerAt) ? [{ type: 'maintenance', item: kind.item }] : []
    })
  }

  /** The moves of set-points that fall due in that scan. */
  moves(seconds: number, shown: Values): Action[] {
    const [before, now] = [this.seen(seconds - this.plant.scanSeconds), this.seen(seconds)]
    if (isEqual(before, now)) return []
    return this.factors(before, now).flatMap(({ tag, factor }) =>
      Math.abs(factor - 1) < SMALLEST_MOVE ? [] : moved(tag, factor * shown[slotOf(this.plant, tag.id)]),
    )
  }

  /** A step of the solution, allowing for the changes of feed that its author did not know of. */
  adapt(action: Action, seconds: number): Action {
    const changes = this.seen(seconds)
    if (action.type !== 'set' || changes.length === 0) return action
    const found = this.factors([], changes).find(({ tag }) => tag.id === action.tag)
    return found ? moved(found.tag, found.factor * action.value) : action
  }

  private tasks(): Task[] {
    return this.faults.flatMap((fault, index) => {
      const { plan, startedAt } = fault
      if (startedAt === null || !(plan.unscripted || index >= this.scenario.faults.length)) return []
      const answerAt = startedAt + fairDelay(this.plant, this.scenario, plan)
      return { fault, kind: findById(this.plant.faults, plan.fault, 'fault'), startedAt, answerAt }
    })
  }

  /** A ramp is answered part of the way up, and again once it is over. */
  private seen(seconds: number): Change[] {
    const lately = seconds - reactionSeconds(this.plant, this.scenario)
    return this.tasks().flatMap(({ fault: { plan, endedAt }, kind, startedAt, answerAt }) => {
      if (kind.item || seconds < answerAt || lately >= (endedAt ?? Infinity)) return []
      const ramp = 60 * plan.rampMinutes
      const share = lately >= startedAt + ramp ? 1 : Math.min((answerAt - startedAt) / ramp, 1)
      return { kind, size: share * (plan.size ?? kind.size?.usual ?? 0) }
    })
  }

  private factors(from: readonly Change[], to: readonly Change[]): { tag: Tag; factor: number }[] {
    if (this.setpoints.length === 0) return []
    const [before, after] = [this.bestFor(from), this.bestFor(to)]
    return this.setpoints.map((tag, i) => ({ tag, factor: before[i] === 0 ? 1 : after[i] / before[i] }))
  }

  private bestFor(changes: readonly Change[]): Float64Array {
    const { plant, setpoints } = this
    const values = Float64Array.from(plant.tags, ({ id, role, nominal }) =>
      role === 'disturbance' ? (this.scenario.start[id] ?? nominal) : nominal,
    )
    for (const { kind, size } of changes) {
      const slot = slotOf(plant, kind.tag)
      const changed = kind.effect === 'scale' ? values[slot] * (1 + size / 100) : values[slot] + size
      values[slot] = clamp(changed, ...plant.tags[slot].range)
    }
    const best = new Float64Array(setpoints.length)
    const slots = setpoints.map(({ id }) => slotOf(plant, id))
    steadyOptimiser(plant, slots, SEARCH_PRECISION)(values, best)
    return best
  }
}

function moved({ id, digits, range }: Tag, value: number): Action {
  return { type: 'set', tag: id, value: clamp(Number(value.toFixed(digits)), ...range) }
}
