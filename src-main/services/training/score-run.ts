import { isEqual } from 'es-toolkit'
import { lastTakeOver } from '#shared/credit'
import type { RunSpec } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import { wholeAssessment, type Assessment, type StoredAssessment } from '#shared/score'
import { bundledScenarios } from '../../engine/plants/bundled'
import { assess } from '../../engine/training/assess'
import { ranAlone } from '../../storage/attempts'
import type { Store } from '../../storage/store'
import { referencePolicy, untouched } from '../controllers'
import { simulatedSpec } from '../history/carried'

/** A lesson that was given fewer hours than its own has been ended early. */
function atFullLength(store: Store, { scenario, written = scenario }: RunSpec): Scenario {
  const { id, hours } = scenario
  const original =
    bundledScenarios().find((each) => each.id === id) ?? store.documents<Scenario>('scenario').get(id)
  const isCut =
    original &&
    original.hours > hours &&
    isEqual({ ...original, hours, site: scenario.site }, { ...written, site: scenario.site })
  return isCut ? { ...scenario, hours: original.hours } : scenario
}

/** Scores a lesson that has just finished, and stores the score. Other runs have none. */
export function scoreFinishedRun(store: Store, run: number): void {
  const stored = store.runs.open(run)
  const spec = simulatedSpec(stored)
  if (!spec.scenario.lesson) return
  const { seed } = spec
  // The console starts a lesson at its full length, whatever the library has made of it since.
  const isWhole = store.attempts.ofRun(run)?.retried === false
  const scenario = isWhole ? spec.scenario : atFullLength(store, spec)
  // The run's own copy, since the library may have changed or be another computer's.
  const controller = spec.shadow?.role === 'reference' ? spec.shadow : referencePolicy({ store }, scenario)
  const reference = { scenario, seed, controller, mode: scenario.mode }
  const assessment = assess({
    worked: { ...spec, scenario },
    reference,
    untouched: { ...reference, controller: untouched(controller) },
    events: stored.events(),
    seconds: stored.momentAt(Infinity).seconds,
    ownFrom: lastTakeOver(stored.seats()),
  })
  const { score, passed } = assessment
  store.write(() => {
    store.runs.update(run, { score })
    store.documents<Assessment>('assessment').save(String(run), assessment)
    const attempt = store.attempts.ofRun(run)
    if (attempt?.result === null)
      store.attempts.save({
        ...attempt,
        result: { score, passed, own: ranAlone(attempt.trainee, stored.seats()) },
      })
  })
}

export function storedAssessment(store: Store, run: number): Assessment | undefined {
  const stored = store.documents<StoredAssessment>('assessment').get(String(run))
  return stored && wholeAssessment(stored)
}
