import { z } from 'zod'
import type { Comparison } from './comparison'
import { nameSchema } from './names'
import type { Policy } from './policy'
import type { Trace } from './run'
import { runIdSchema } from './run-query'
import { seedSchema } from './scenario'

export const MOST_DAYS = 366

export const learnRequestSchema = z.strictObject({
  plant: z.string(),
  method: z.string(),
  seed: seedSchema,
  name: nameSchema.optional(),
  /** An id or a file, to train and check on in place of the plant's usual day. */
  scenario: z.string().optional(),
  /** Of data to gather. */
  days: z.number().positive().max(MOST_DAYS).optional(),
  /** The controller to probe around while gathering. */
  around: z.string().optional(),
  /** Stored or imported runs to learn from, instead of gathering. */
  runs: z.array(runIdSchema).max(1000).optional(),
  /** The budget of episodes. */
  evaluations: z.int().positive().max(10_000_000).optional(),
  /** The method's own choices, by id. */
  choices: z.record(z.string(), z.string()).default({}),
})
export type LearnRequest = z.infer<typeof learnRequestSchema>

/** One of a method's own settings. The first option is the default. */
export interface MethodChoice {
  id: string
  label: string
  options: { id: string; label: string }[]
}

/** A method as it applies to one plant. Absent fields are settings that it does not take. */
export interface MethodOffer {
  id: string
  label: string
  description: string
  usualDays?: number
  usualEvaluations?: number
  /** Controllers that it can gather data around; the first is the default. */
  around?: { id: string; label: string }[]
  learnsFromRuns?: boolean
  choices: MethodChoice[]
}

/** A plot of how learning is going. Each update replaces the last, so keep to a few hundred points. */
export interface LearningCurve {
  title: string
  xLabel: string
  logarithmic?: boolean
  series: { label: string; x: number[]; y: number[] }[]
}

export interface LearningProgress {
  stage: string
  /** From 0 to 1. */
  done: number
  curves?: LearningCurve[]
  /** The best candidate's episode so far. */
  episode?: { label: string; unit: string; trace: Trace }[]
}

export interface LearningResult {
  policy: Policy
  /** Spent learning, without the check. */
  seconds: number
  /** On unseen seeds. */
  score: number
  /** What the score means on this plant. */
  scoreLabel: string
  /** By that same measure. */
  beatsFixed: boolean
  /** What the method has to say of the result, in sentences. */
  notes: string[]
  curves: LearningCurve[]
  /** The policy and its baselines on unseen seeds. */
  check: Comparison
}

export const studyRequestSchema = z.strictObject({
  study: z.string(),
  /** The study's own choices, by id. */
  choices: z.record(z.string(), z.string()).default({}),
  /** Repeats of each method, and the budget of each, for a study that evolves. */
  repeats: z.int().min(2).max(200).optional(),
  evaluations: z.int().positive().max(10_000_000).optional(),
  seed: seedSchema.default(1),
})
export type StudyRequest = z.infer<typeof studyRequestSchema>

export interface StudyOffer {
  id: string
  label: string
  /** What it does and about how long it takes. */
  description: string
  usualRepeats?: number
  usualEvaluations?: number
  choices: MethodChoice[]
}
