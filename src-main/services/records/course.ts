/** A class by files. Each step runs on a worker, since it builds plants or simulates shifts. */
import type { CourseChoice, CourseContents, CourseOpening, Merger } from '#shared/course'
import type { Course } from '../../exchange/class-files'
import type { Job } from '../job'
import type { Services } from '../services'
import { scoreWaitingAttempts } from './records'

export function contentsOf({ title, sites, lessons, policies, roll }: Course): CourseContents {
  return {
    title,
    sites: sites.map(({ id }) => id),
    lessons: lessons.map(({ id }) => id),
    policies: policies.map(({ name }) => name),
    trainees: roll.map(({ name }) => name),
  }
}

export function saveCourse(services: Services, choice: CourseChoice, file: string): Promise<CourseContents> {
  const { store, workers } = services
  return services.writing(file, () => workers.run('save-course', { dataDir: store.dataDir, choice, file }))
}

export function openCourse(
  { store, workers }: Services,
  file: string,
  replace = false,
): Promise<CourseOpening> {
  return workers.run('open-course', { dataDir: store.dataDir, file, replace })
}

/** Of one trainee, or else of all. Returns the number of attempts. */
export async function saveResults(services: Services, file: string, trainee?: string): Promise<number> {
  const { store, workers } = services
  await scoreWaitingAttempts(services)
  return services.writing(file, () => workers.run('save-results', { dataDir: store.dataDir, file, trainee }))
}

export function mergeResults(
  { store, workers }: Services,
  files: string[],
  job?: Job<number>,
): Promise<Merger[]> {
  return workers.run('merge-results', { dataDir: store.dataDir, files }, job)
}
