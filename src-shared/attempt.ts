/** A trainee's attempt at a lesson. It outlasts both the lesson and the run. */
import { z } from 'zod'
import { formatDay } from './format'
import { LIMITS } from './limits'
import { nameSchema } from './names'
import { PURPOSES, type RunSummary } from './run'
import { seedSchema } from './scenario'

const instantSchema = z.iso.datetime()

/** Who takes something back, and why. */
export const revocationSchema = z.strictObject({
  by: nameSchema,
  reason: z.string().trim().min(1).max(LIMITS.reasonLength),
})
export type Revocation = z.infer<typeof revocationSchema>
export type Revoked = Revocation & { at: string }

const lessonThenSchema = z.strictObject({
  id: nameSchema,
  /** A digest of all that decides its shift and its score. */
  edition: nameSchema,
  title: nameSchema,
  plant: nameSchema,
  skills: z.array(nameSchema).max(100),
  passMark: z.number().min(0).max(100),
})
export type LessonThen = z.infer<typeof lessonThenSchema>

export const attemptSchema = z.strictObject({
  /** The same on every computer. */
  id: z.uuid(),
  trainee: nameSchema,
  purpose: z.enum(PURPOSES),
  startedAt: instantSchema,
  lesson: lessonThenSchema,
  seed: seedSchema,
  /** It began part of the way through an earlier run. */
  retried: z.boolean(),
  /** Null until its shift has ended and been scored. `own` if nobody else had the desk at any time. */
  result: z.strictObject({ score: z.number(), passed: z.boolean(), own: z.boolean() }).nullable(),
  voided: revocationSchema.extend({ at: instantSchema }).nullable(),
})

export interface Attempt extends z.infer<typeof attemptSchema> {
  /** Null if the run has been deleted, or is on another computer. */
  run: number | null
  /** Why the result that another computer claimed for it was not accepted. */
  doubt: string | null
}

export type CountedAttempt = Attempt & { result: NonNullable<Attempt['result']> }

/** Whether its result stands for or against the trainee. */
export function counts(attempt: Attempt): attempt is CountedAttempt {
  return !!attempt.result?.own && !attempt.voided && attempt.doubt === null
}

export function isPass(attempt: Attempt): attempt is CountedAttempt {
  return counts(attempt) && attempt.result.passed
}

export const PURPOSE_LABELS = { practice: 'Practice', assessment: 'Assessment' } as const

export function markedTitle({ title, purpose }: RunSummary): string {
  return purpose === 'assessment' ? `Assessment: ${title}` : title
}

export function outcomeOf({ result, voided, doubt }: Attempt): string {
  if (voided) return 'Voided'
  if (doubt !== null) return 'Not verified'
  if (!result) return 'Not finished'
  if (!result.own) return 'Not counted'
  return result.passed ? 'Passed' : 'Failed'
}

/** What its outcome and score leave unsaid. */
export function remarkOn({ result, voided, doubt, retried, lesson }: Attempt): string {
  const isCritical = result?.own && !result.passed && result.score >= lesson.passMark
  return [
    voided && `Voided by ${voided.by} on ${formatDay(voided.at)} (${voided.reason}).`,
    doubt,
    result && !result.own && 'Someone else ran part of the shift.',
    result?.own && retried && 'Made after a backtrack or a retry.',
    isCritical && 'Failed by a critical error.',
  ]
    .filter(Boolean)
    .join(' ')
}
