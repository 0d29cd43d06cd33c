/** Who has the set-points and the loops, the operator or the supervisor, and how they change hands. */
import type { Action, Mode } from '#shared/action'
import { findById } from '#shared/errors'
import type { Scenario } from '#shared/scenario'
import { slotOf, type Plant } from '../plants/plant'
import type { PiLoop } from './loops'
import type { PlantImage } from './start'
import type { Supervision } from './supervision'

type DeskAction = Extract<Action, { type: 'set' | 'mode' | 'accept-advice' | `loop-${string}` }>

export class Desk {
  constructor(
    private readonly plant: Plant,
    private readonly image: PlantImage,
    private readonly loops: readonly PiLoop[],
    private readonly supervision: Supervision,
    public mode: Mode,
  ) {}

  /** A loop whose actuator the scenario has placed starts in MAN. */
  start({ start, startFrom }: Scenario): void {
    for (const loop of this.loops) {
      const { id } = this.plant.tags[loop.output]
      if (id in start || (startFrom === 'stopped' && id in (this.plant.stopped ?? {}))) loop.mode = 'MAN'
      loop.overridden = this.isDriven(loop.output)
    }
  }

  /** Returns whether the operator, by touching what the supervisor moves, has taken over from it. */
  operate(action: DeskAction): boolean {
    if (action.type === 'mode') {
      this.changeMode(action.mode)
      return false
    }
    if (action.type === 'accept-advice') {
      if (this.supervision.state.decided && this.mode !== 'learned') this.acceptAdvice()
      return false
    }
    const slot =
      action.type === 'set'
        ? slotOf(this.plant, action.tag)
        : findById(this.loops, action.loop, 'loop').output
    const takesOver = this.isDriven(slot)
    if (takesOver) this.changeMode('manual')
    const loop = this.loopOf(slot)
    if (loop?.overridden) loop.transfer({ overridden: false })
    if (action.type === 'set') this.set(slot, action.value)
    else adjust(findById(this.loops, action.loop, 'loop'), action)
    return takesOver
  }

  followSupervisor(): void {
    const { writes, state } = this.supervision
    for (let i = 0; i < writes.length; i++) this.write(writes[i], state.proposal[i])
  }

  /** A loop lends its actuator to the advice, and keeps its mode for when the operator takes it back. */
  private acceptAdvice(): void {
    for (const slot of this.supervision.writes) this.loopOf(slot)?.transfer({ overridden: true })
    this.followSupervisor()
  }

  /** Nothing moves at a change of mode: a supervisor first acts at its next period. */
  private changeMode(mode: Mode): void {
    this.mode = mode
    for (const loop of this.loops) {
      const overridden = this.isDriven(loop.output)
      if (overridden !== loop.overridden) loop.transfer({ overridden })
    }
  }

  private isDriven(slot: number): boolean {
    return this.mode === 'learned' && this.supervision.writes.includes(slot)
  }

  private loopOf(slot: number): PiLoop | undefined {
    return this.loops.find(({ output }) => output === slot)
  }

  private set(slot: number, value: number): void {
    this.loopOf(slot)?.transfer({ mode: 'MAN' })
    this.write(slot, value)
  }

  private write(slot: number, value: number): void {
    this.image.shown[slot] = value
    // An actuator's true position follows at the next tick, if it can.
    if (this.plant.tags[slot].role !== 'actuator') this.image.truth[slot] = value
  }
}

function adjust(loop: PiLoop, action: Extract<Action, { loop: string }>): void {
  switch (action.type) {
    case 'loop-mode':
      return loop.transfer({ mode: action.mode })
    case 'loop-tuning':
      return loop.transfer({ gain: action.gain, resetMinutes: action.resetMinutes })
    case 'loop-trim':
      loop.trim = action.value
      return
    case 'loop-setpoint':
      if (loop.mode !== 'AUTO') loop.transfer({ mode: 'AUTO' })
      loop.localSetpoint = action.value
  }
}
