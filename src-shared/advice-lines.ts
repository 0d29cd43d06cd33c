/** The lines that `advise` reads and writes. */
import { z } from 'zod'

export const readingsLineSchema = z.object({
  seconds: z.number(),
  /** By tag id or by the site's own name. Null is a bad reading. */
  values: z.record(z.string(), z.number().nullable()),
})
export type ReadingsLine = z.infer<typeof readingsLineSchema>

export interface AdviceLine {
  /** Empty between periods, and while the guard holds. */
  set: Record<string, number>
  reason: string
}

export type AnswerLine = AdviceLine | { error: string }
