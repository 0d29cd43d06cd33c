import { z } from 'zod'
import { commissionRequestSchema, type CommissionResult, type CommissionStatus } from '../commission'
import { comparisonRequestSchema, type Comparison } from '../comparison'
import { faultSurveyRequestSchema, type FaultSurvey } from '../fault-survey'
import {
  learnRequestSchema,
  studyRequestSchema,
  type LearningProgress,
  type LearningResult,
  type MethodOffer,
  type StudyOffer,
} from '../learning'
import { nameSchema } from '../names'
import type { Policy } from '../policy'
import { reportSchema } from '../report'
import { runIdSchema } from '../run-query'
import { procedure } from './procedure'

export type PolicyCard = Omit<Policy, 'law' | 'script'>

export const learningCalls = {
  'compare.run': procedure<Comparison, number>()(comparisonRequestSchema),
  'faults.run': procedure<FaultSurvey, number>()(faultSurveyRequestSchema),
  /** These two ask where to save it; null if the user backed out. */
  'reports.save': procedure<string | null>()(reportSchema),
  'reports.savePdf': procedure<string | null>()(reportSchema),
  'reports.open': procedure()(z.string()),
  'commission.run': procedure<CommissionResult, LearningProgress>()(commissionRequestSchema),
  'commission.status': procedure<CommissionStatus>()(z.string(), { reads: ['site', 'commission'] }),
  'learn.methods': procedure<MethodOffer[]>()(z.string(), { reads: ['site'] }),
  /** Saves the policy to the library. */
  'learn.run': procedure<LearningResult, LearningProgress>()(learnRequestSchema),
  'studies.list': procedure<StudyOffer[]>()(z.void()),
  /** Asks where to save the report first; null if the user backed out. */
  'studies.run': procedure<{ file: string; findings: string[] } | null, LearningProgress>()(
    studyRequestSchema,
  ),
  'policies.list': procedure<PolicyCard[]>()(z.void(), { reads: ['policy'] }),
  /** Saves what a run's controller had learned by a moment. Returns the policy's name. */
  'policies.keep': procedure<string>()(z.strictObject({ run: runIdSchema, seconds: z.number() })),
  'policies.rename': procedure()(z.strictObject({ from: z.string(), to: nameSchema })),
  'policies.delete': procedure()(z.string()),
  /** These two ask for a file. They return the policy's name and the file; null if the user backed out. */
  'policies.import': procedure<string | null>()(z.void()),
  'policies.export': procedure<string | null>()(z.string()),
}
