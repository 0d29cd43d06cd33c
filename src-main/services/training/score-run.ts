import type { Assessment } from '#shared/score'
import { assess } from '../../engine/training/assess'
import type { Store } from '../../storage/store'
import { unattendedSpec } from '../controllers'
import { simulatedSpec } from '../history/recording'

/** Scores a lesson that has just finished, and stores the score. Other runs have none. */
export function scoreFinishedRun(store: Store, run: number): void {
  const stored = store.runs.open(run)
  const worked = simulatedSpec(stored)
  const { scenario, seed } = worked
  if (!scenario.lesson) return
  const assessment = assess({
    worked,
    reference: unattendedSpec({ store }, scenario, 'reference', seed),
    untouched: unattendedSpec({ store }, scenario, 'manual', seed),
    events: stored.events(),
    seconds: stored.momentAt(Infinity).seconds,
  })
  store.db
    .transaction(() => {
      store.runs.update(run, { score: assessment.score })
      store.documents<Assessment>('assessment').save(String(run), assessment)
    })
    .immediate()
}

export function storedAssessment(store: Store, run: number): Assessment | undefined {
  return store.documents<Assessment>('assessment').get(String(run))
}
