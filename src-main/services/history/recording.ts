/** Opens a shift together with the stored run that logs it: new, resumed, or branched from another. */
import type { RunEvent, RunPoint, RunSpec } from '#shared/run'
import { carriedPlant } from '../../engine/plants/plant'
import { drawSpec } from '../../engine/simulation/draw'
import { Shift } from '../../engine/simulation/shift'
import { CORE_VERSION } from '../../engine/simulation/snapshot'
import { newAttempt } from '../../storage/attempts'
import type { Head, RunWriter } from '../../storage/run-writer'
import type { NewRun } from '../../storage/runs'
import type { Store } from '../../storage/store'
import { shiftOf } from './carried'

/** A lesson goes on a trainee's record as it begins, so that neither walking away nor a kill can hide it. */
function enterAttempt(store: Store, run: number): void {
  const { spec } = store.runs.open(run).details
  if (!spec?.scenario.lesson) return
  const summary = store.runs.summary(run)
  const { trainee } = summary
  if (trainee !== null && store.documents('trainee').get(trainee))
    store.attempts.save(newAttempt(summary, trainee, spec))
}

/** How many of a run's actions come before a point, and the events that come after it. */
export function splitEvents(
  events: readonly RunEvent[],
  at: RunPoint,
): { actionCount: number; left: RunEvent[] } {
  const actions = events.filter(({ action }) => action)
  const actionCount = at.actionCount ?? actions.filter(({ seconds }) => seconds < at.seconds).length
  const firstLeft = events.findIndex((event) => event.seconds > at.seconds || event === actions[actionCount])
  return { actionCount, left: firstLeft < 0 ? [] : events.slice(firstLeft) }
}

export class Recording {
  constructor(
    readonly shift: Shift,
    readonly writer: RunWriter,
  ) {}

  static start(
    store: Store,
    given: RunSpec,
    trainee: string | null = null,
    origin: Pick<NewRun, 'parent' | 'purpose'> = {},
  ): Recording {
    const spec = drawSpec(given)
    const shift = new Shift(spec)
    const { title, plant } = spec.scenario
    const details = {
      channels: shift.channels,
      spec,
      engineVersion: CORE_VERSION,
      carried: carriedPlant(shift.main.plant),
      source: null,
    }
    const writer = store.runs.create({ ...details, title, plant, trainee, ...origin })
    enterAttempt(store, writer.run)
    return new Recording(shift.begin(writer), writer).flush()
  }

  static resume(store: Store, run: number): Recording {
    const stored = store.runs.open(run)
    const shift = shiftOf(stored, stored.headState())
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
    const events = stored.events()
    const actions = events.filter(({ action }) => action)
    const wanted = Math.min(at.seconds, stored.momentAt(Infinity).seconds)
    const { actionCount } = splitEvents(events, { ...at, seconds: wanted })
    const shift = shiftOf(stored, stored.stateBefore({ seconds: wanted, actionCount }))
    const { seconds } = shift.replay(actions.slice(0, actionCount), wanted).main
    const { left } = splitEvents(events, { seconds, actionCount })
    const writer = store.runs.branch(run, { seconds, actionCount }, events.length - left.length, trainee)
    enterAttempt(store, writer.run)
    writer.status(seconds, shift.main.status)
    return { recording: new Recording(shift.resume(writer), writer).flush(), left }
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
