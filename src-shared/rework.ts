import { z } from 'zod'
import { runIdSchema } from './run-query'
import { hoursSchema } from './scenario'

/** What a re-work is set against. A record with no set-points has only the plant's nominal ones to offer. */
export type Rival = 'recorded set-points' | 'nominal set-points'

/** Which stretch of an import to re-work: by default, all of it. */
export const stretchSchema = z.strictObject({
  run: runIdSchema,
  fromHours: z.number().min(0, 'a stretch cannot begin before the record does').default(0),
  hours: hoursSchema.optional(),
})
export type Stretch = z.infer<typeof stretchSchema>

/** What a re-work takes from the record, and what it has to make up. */
export interface ReworkBasis {
  hours: number
  /** The labels of the inputs that follow the record. */
  recorded: string[]
  rival: Rival
  /** In sentences. */
  assumptions: string[]
}

export const REWORK_CAUTION =
  'The simulator is fitted to no real plant. Every profit here is simulated, and says nothing of what the plant earned or could have earned.'
