/** Opens a shift together with the stored run that logs it: new, resumed, or branched from another. */
import { UserError } from '#shared/errors'
import type { RunEvent, RunPoint, RunSpec } from '#shared/run'
import { ENGINE_VERSION, Shift, type ShiftState } from '../../engine/simulation/shift'
import type { Head, RunWriter } from '../../storage/run-writer'
import type { Store } from '../../storage/store'
import type { StoredRun } from '../../storage/stored-run'

export class Recording {
  constructor(
    readonly shift: Shift,
    readonly writer: RunWriter,
  ) {}

  static start(
    store: Store,
    spec: RunSpec,
    trainee: string | null = null,
    parent?: { run: number; seconds: number },
  ): Recording {
    const shift = new Shift(spec)
    const { title, plant } = spec.scenario
    const details = { channels: shift.channels, spec, engineVersion: ENGINE_VERSION, source: null }
    const writer = store.runs.create({ ...details, title, plant, trainee, parent })
    return new Recording(shift.begin(writer), writer).flush()
  }

  static resume(store: Store, run: number): Recording {
    const stored = store.runs.open(run)
    const shift = new Shift(simulatedSpec(stored), stored.headState<ShiftState>())
    const writer = store.runs.resume(run)
    return new Recording(shift.resume(writer), writer)
  }

  /** Also returns the parent's events that the branch leaves behind. */
  static branch(
    store: Store,
    run: number,
    at: RunPoint,
    trainee: string | null,
  ): { recording: Recording; left: RunEvent[] } {
    const stored = store.runs.open(run)
    const spec = simulatedSpec(stored)
    const events = stored.events()
    const actions = events.filter(({ action }) => action)
    const wanted = Math.min(at.seconds, stored.momentAt(Infinity).seconds)
    const actionCount = at.actionCount ?? actions.filter(({ seconds }) => seconds < wanted).length
    const shift = new Shift(spec, stored.stateBefore<ShiftState>({ seconds: wanted, actionCount }))
    const { seconds } = shift.replay(actions.slice(0, actionCount), wanted).main
    const firstLeft = events.findIndex((event) => event.seconds > seconds || event === actions[actionCount])
    const kept = firstLeft < 0 ? events.length : firstLeft
    const writer = store.runs.branch(run, { seconds, actionCount }, kept, trainee)
    writer.status(seconds, shift.main.status)
    return { recording: new Recording(shift.resume(writer), writer).flush(), left: events.slice(kept) }
  }

  get run(): number {
    return this.writer.run
  }

  get isUntouched(): boolean {
    return this.shift.main.tick === 0 && this.shift.snapshot().actionCount === 0
  }

  flush(): this {
    this.writer.flush(this.head)
    return this
  }

  close(status: 'finished' | 'interrupted'): void {
    this.writer.close(status, this.head)
  }

  private get head(): Head {
    const { shift } = this
    return { moment: shift.moment, state: shift.snapshot(), meanProfit: shift.main.meanProfit }
  }
}

/** Why this engine cannot simulate a stored run again, if it cannot. */
export function obstacleToSimulating({ run, details }: StoredRun): string | null {
  if (!details.spec) return `Run ${run} was imported, not simulated.`
  if (details.engineVersion === ENGINE_VERSION) return null
  return `Run ${run} was made by engine version ${details.engineVersion}, and this is version ${ENGINE_VERSION}. It can be played back, but not simulated again.`
}

export function simulatedSpec(stored: StoredRun): RunSpec {
  const obstacle = obstacleToSimulating(stored)
  if (obstacle !== null || !stored.details.spec) throw new UserError(obstacle ?? '')
  return stored.details.spec
}
