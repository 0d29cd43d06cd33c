import type { LearningProgress, StudyOffer, StudyRequest } from '#shared/learning'
import type { Job } from '../job'
import type { Services } from '../services'

export interface StudyResult {
  /** One self-contained page. */
  html: string
  /** What `--json` prints. */
  figures: Record<string, unknown>
  /** The outcome in sentences. */
  findings: string[]
}

/** One paper's experiments. Their mathematics and their reports are in src-main/studies. */
export interface Study {
  offer: StudyOffer
  run(services: Services, request: StudyRequest, job: Job<LearningProgress>): Promise<StudyResult>
}
