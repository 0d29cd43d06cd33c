/** Reads the records of one trainee, or of the class. */
import { counts, type Attempt } from '#shared/attempt'
import { messageOf } from '#shared/errors'
import { formatDay } from '#shared/format'
import { classSheets } from '#shared/record-reports'
import type { LessonStanding, Trainee, TraineeRecord } from '#shared/records'
import { editionOf } from '../../storage/editions'
import { listScenarios } from '../scenarios'
import type { Services } from '../services'
import { skillStandings, suggest } from './skills'
import { listTrainees, traineeNamed } from './trainees'

/** Scores each attempt that ended just before the program stopped. One that cannot be scored stays as it is. */
export async function scoreWaitingAttempts({ store, workers }: Services): Promise<void> {
  for (const run of store.attempts.unscoredRuns())
    await workers
      .run('score', { dataDir: store.dataDir, run })
      .catch((error: unknown) => console.error(`Run ${run} cannot be scored: ${messageOf(error)}`))
}

function lessonStandings(attempts: readonly Attempt[]): LessonStanding[] {
  return [...Map.groupBy(attempts.filter(counts), ({ lesson }) => lesson.id)].map(([scenario, own]) => ({
    scenario,
    best: Math.max(...own.map(({ result }) => result.score)),
    passed: own.some(({ result }) => result.passed),
  }))
}

function recordsOf(services: Services, trainees: readonly Trainee[]): TraineeRecord[] {
  const listed = listScenarios(services).filter(({ scenario }) => scenario.lesson)
  const lessons = listed.map(({ scenario }) => scenario)
  // A saved lesson's id can be given to quite another lesson. A bundled one's cannot.
  const editions = new Map(
    listed.map(({ scenario, bundled }) => [scenario.id, bundled ? null : editionOf(scenario)]),
  )
  const isCurrent = ({ lesson }: Attempt): boolean =>
    editions.get(lesson.id) === null || editions.get(lesson.id) === lesson.edition
  // Lessons named no skills in format 1.
  const withSkills = (attempt: Attempt): Attempt => {
    if (attempt.purpose === 'assessment' || attempt.lesson.skills.length > 0 || !isCurrent(attempt))
      return attempt
    const skills = lessons.find(({ id }) => id === attempt.lesson.id)?.lesson?.skills ?? []
    return { ...attempt, lesson: { ...attempt.lesson, skills } }
  }
  const today = formatDay(new Date().toISOString())
  return trainees.map((trainee) => {
    const attempts = services.store.attempts.ofTrainee(trainee.name).map(withSkills)
    const skills = skillStandings(attempts, trainee.signOffs, today)
    return {
      ...trainee,
      skills,
      lessons: lessonStandings(attempts.filter(isCurrent)),
      attempts: attempts.map((attempt) => ({ ...attempt, superseded: !isCurrent(attempt) })),
      suggestion: suggest(skills, attempts, lessons),
    }
  })
}

export async function traineeRecord(services: Services, name: string): Promise<TraineeRecord> {
  await scoreWaitingAttempts(services)
  return recordsOf(services, [traineeNamed(services, name)])[0]
}

export async function classRecords(services: Services): Promise<TraineeRecord[]> {
  await scoreWaitingAttempts(services)
  return recordsOf(services, listTrainees(services))
}

export async function saveMatrix(services: Services, file: string): Promise<void> {
  const sheets = classSheets(await classRecords(services))
  await services.writing(file, () => services.workers.run('write-sheets', { file, sheets }))
}
