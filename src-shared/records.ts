/** The people who train, and how far each has got. */
import { z } from 'zod'
import type { Attempt, Revoked } from './attempt'
import { LIMITS } from './limits'
import { nameSchema } from './names'

export const personSchema = z.strictObject({
  name: nameSchema,
  /** Empty if they have none. */
  employeeNumber: z.string().trim().max(LIMITS.nameLength).default(''),
})
export type Person = z.infer<typeof personSchema>

/** The id is the same on every computer that has opened a course with them on its roll. */
export const enrolledSchema = personSchema.extend({ id: z.uuid() })
export type Enrolled = z.infer<typeof enrolledSchema>

export const signOffRequestSchema = z.strictObject({
  trainee: nameSchema,
  skill: z.string(),
  by: nameSchema,
  /** The day on which the skill must be assessed again. */
  refresherDue: z.iso.date('must be a date'),
})
export type SignOffRequest = z.infer<typeof signOffRequestSchema>

export interface SignOff extends Omit<SignOffRequest, 'trainee'> {
  at: string
  /** The passed assessment that it rests on. */
  attempt: string
  withdrawn: Revoked | null
}

export interface Trainee extends Enrolled {
  /** Oldest first. */
  signOffs: SignOff[]
}

export const SKILL_STATES = {
  'not-begun': 'Not begun',
  practising: 'Practising',
  passed: 'Passed',
  'signed-off': 'Signed off',
  due: 'Refresher due',
} as const

export interface SkillStanding {
  skill: string
  label: string
  state: keyof typeof SKILL_STATES
  /** The mean of the latest few scores. */
  recent: number | null
  /** The latest assessment that was passed. */
  pass: Pick<Attempt, 'id' | 'startedAt'> | null
  /** The one in force, even if its refresher is due. */
  signOff: SignOff | null
  /** Whether that pass is still to be signed off. */
  awaitsSignOff: boolean
}

/** A trainee's best in a lesson as it is now. */
export interface LessonStanding {
  scenario: string
  best: number
  passed: boolean
}

export interface Suggestion {
  skill: string
  reason: string
  scenario: string
  title: string
  purpose: Attempt['purpose']
}

export interface TraineeRecord extends Trainee {
  skills: SkillStanding[]
  lessons: LessonStanding[]
  /** Oldest first. `superseded`: the lesson has been changed or deleted since. */
  attempts: (Attempt & { superseded: boolean })[]
  suggestion: Suggestion | null
}
