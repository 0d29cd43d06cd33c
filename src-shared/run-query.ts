import { z } from 'zod'
import { LIMITS } from './limits'

const RUN_ORDERS = [
  'run',
  'title',
  'operator',
  'createdAt',
  'status',
  'hours',
  'meanProfit',
  'score',
] as const

export const runIdSchema = z.int().positive()

export const runQuerySchema = z.strictObject({
  /** Every word must appear in the title, note, trainee, scenario or plant, or name someone who ran it. */
  search: z.string().max(LIMITS.nameLength).default(''),
  plant: z.string().optional(),
  trainee: z.string().optional(),
  kind: z.enum(['simulated', 'imported']).optional(),
  status: z.enum(['running', 'finished', 'interrupted']).optional(),
  order: z.enum(RUN_ORDERS).default('run'),
  descending: z.boolean().default(true),
  limit: z.int().positive().optional(),
})
export type RunQuery = z.input<typeof runQuerySchema>
