import { findById, parseWith, UserError } from '#shared/errors'
import { studyRequestSchema, type LearningProgress, type StudyOffer } from '#shared/learning'
import { UNATTENDED, type Job } from '../job'
import { completeChoices } from '../learning/method'
import type { Services } from '../services'
import qLearning from './q-learning'
import smne from './smne'
import type { Study, StudyResult } from './study'

const studies = [smne, qLearning].map((study: Study) => ({ id: study.offer.id, study }))

export function studyOffers(): StudyOffer[] {
  return studies.map(({ study }) => study.offer)
}

export function runStudy(
  services: Services,
  given: unknown,
  job: Job<LearningProgress> = UNATTENDED,
): Promise<StudyResult> {
  const request = parseWith(studyRequestSchema, given, 'The request')
  const { study } = findById(studies, request.study, 'study')
  const { label, choices, usualRepeats, usualEvaluations } = study.offer
  if (request.repeats && !usualRepeats) throw new UserError(`${label} does not take "repeats".`)
  if (request.evaluations && !usualEvaluations) throw new UserError(`${label} does not take "evaluations".`)
  return study.run(services, { ...request, choices: completeChoices(choices, request.choices, label) }, job)
}
