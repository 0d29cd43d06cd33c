/** A pool gives a scenario one fault, whose kind, place, size and time the seed draws. */
import { z } from 'zod'
import { minutesSchema, scriptStepSchema } from './action'
import { cueSchema } from './lesson'
import { textSchema } from './names'

/** A fixed number, or the two ends between which one is drawn. */
function spanOf(end: z.ZodNumber): z.ZodUnion<[z.ZodNumber, z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>]> {
  return z.union([end, z.tuple([end, end])])
}
export type Span = number | [number, number]

const choiceSchema = z.strictObject({
  /** One of the plant's faults. A `*` stands for the number of its place, as in `cell*-sanding`. */
  fault: z.string(),
  size: spanOf(z.number()).optional(),
  rampMinutes: spanOf(minutesSchema).optional(),
  /** These join the lesson's own when this choice is drawn. Their minutes count from its onset. */
  hints: z
    .array(cueSchema.omit({ after: true }))
    .max(10)
    .optional(),
  solution: z
    .array(scriptStepSchema.omit({ after: true }))
    .max(100)
    .optional(),
  explanation: textSchema.optional(),
})
export type FaultChoice = z.infer<typeof choiceSchema>

export const poolSchema = z.strictObject({
  /** What aims, hints and steps call the drawn fault. */
  name: z.string().regex(/^[\p{L}\d-]{1,64}$/u, 'use letters, digits and hyphens'),
  atMinutes: spanOf(minutesSchema),
  hidden: z.boolean().default(true),
  /** Each is as likely as another. */
  choices: z.array(choiceSchema).min(1).max(50),
})
export type FaultPool = z.infer<typeof poolSchema>
