/** Who is at a window, as far as the main process can tell. */
import { z } from 'zod'
import type { RunSummary } from './run'

/** Each may do all that the one before may. A candidate is a trainee during an assessment. */
const ROLES = ['candidate', 'trainee', 'instructor'] as const
export type Role = (typeof ROLES)[number]

export function reaches(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed)
}

export type OpenAssessment = Pick<RunSummary, 'run' | 'title' | 'trainee'>

/** What a window is told of its own role. */
export interface Clearance {
  role: Role
  hasPin: boolean
  /** The assessment that has been started and not yet ended, even if it is interrupted. */
  assessment: OpenAssessment | null
}

export const PIN_LENGTH = { least: 4, most: 64 }

export const pinSchema = z
  .string()
  .refine(
    ({ length }) => length >= PIN_LENGTH.least && length <= PIN_LENGTH.most,
    `a PIN has from ${PIN_LENGTH.least} to ${PIN_LENGTH.most} digits or letters`,
  )
