/** The people who train here, and how far each has got. */
import { UserError } from '#shared/errors'
import type { TraineeProgress } from '#shared/progress'
import { renameTraineeOfRuns, scoredRuns } from '../../storage/trainee-runs'
import { listScenarios } from '../scenarios'
import type { Services } from '../services'

const comparable = new Intl.Collator('en', { sensitivity: 'accent' })

export function listTrainees({ store }: Services): string[] {
  return store
    .documents('trainee')
    .list()
    .map(({ name }) => name)
}

export function addTrainee(services: Services, name: string): void {
  checkUnused(listTrainees(services), name)
  services.store.documents('trainee').save(name, {})
}

export function renameTrainee(services: Services, from: string, to: string): void {
  checkUnused(
    listTrainees(services).filter((name) => name !== from),
    to,
  )
  replaceTrainee(services, from, to)
}

/** Their runs stay in the history, with no name on them. */
export function removeTrainee(services: Services, name: string): void {
  replaceTrainee(services, name, null)
}

export function traineeProgress(services: Services): TraineeProgress[] {
  const lessons = listScenarios(services)
    .map(({ scenario }) => scenario)
    .filter(({ lesson }) => lesson)
    .sort((a, b) => (a.lesson?.order ?? 0) - (b.lesson?.order ?? 0))
  const runs = Map.groupBy(scoredRuns(services.store.db), ({ trainee }) => trainee)
  return listTrainees(services).map((name) => {
    const byLesson = Map.groupBy(runs.get(name) ?? [], ({ scenario }) => scenario)
    return {
      name,
      lessons: lessons.map(({ id, title }) => {
        const attempts = (byLesson.get(id) ?? []).map(({ run, score, createdAt, branchSeconds }) => ({
          run,
          score,
          createdAt,
          retried: branchSeconds !== null,
        }))
        const best = attempts.length > 0 ? Math.max(...attempts.map(({ score }) => score)) : null
        return { scenario: id, title, attempts, best }
      }),
    }
  })
}

function checkUnused(names: readonly string[], wanted: string): void {
  const taken = names.find((name) => comparable.compare(name, wanted) === 0)
  if (taken !== undefined) throw new UserError(`There is already a trainee named "${taken}".`)
}

function replaceTrainee({ store }: Services, from: string, to: string | null): void {
  const trainees = store.documents('trainee')
  store.db
    .transaction(() => {
      if (trainees.get(from) === undefined) throw new UserError(`There is no trainee named "${from}".`)
      trainees.delete(from)
      if (to !== null) trainees.save(to, {})
      renameTraineeOfRuns(store.db, from, to)
    })
    .immediate()
}
