/** Words that users give to things. */
import { z } from 'zod'
import { LIMITS } from './limits'

export const idSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'use lower-case letters, digits and hyphens')
export const nameSchema = z.string().trim().min(1).max(LIMITS.nameLength)
export const textSchema = z.string().max(LIMITS.textLength)
