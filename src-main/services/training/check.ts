import type { LessonCheck } from '#shared/lesson'
import type { Scenario } from '#shared/scenario'
import { unattendedSpec } from '../controllers'
import type { Services } from '../services'

/** A scenario that is no lesson is checked only for faults that can never come. */
export async function checkLesson(services: Services, scenario: Scenario): Promise<LessonCheck> {
  const problems = await services.workers.run('check', {
    reference: scenario.lesson ? unattendedSpec(services, scenario, 'reference', 1) : null,
    untouched: unattendedSpec(services, scenario, 'manual', 1),
  })
  return { sound: problems.length === 0, problems }
}
