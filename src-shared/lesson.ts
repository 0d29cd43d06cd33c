import { z } from 'zod'
import { scriptStepSchema } from './action'

export const lessonSchema = z.strictObject({
  /** What the shadow plays. */
  solution: z.array(scriptStepSchema).max(1000),
})
export type Lesson = z.infer<typeof lessonSchema>
