import { z } from 'zod'
import { scriptStepSchema } from './action'
import { LIMITS } from './limits'
import { nameSchema, textSchema } from './scenario'

const tagsSchema = z
  .array(z.string())
  .max(200)
  .refine((tags) => new Set(tags).size === tags.length, 'names a tag twice')

/** A controller as plain data: what a policy file holds, and what a stored run carries. */
export const policySchema = z.strictObject({
  format: z.literal(1, {
    error: ({ input }) => (input === undefined ? 'is missing' : 'this version reads format 1'),
  }),
  name: nameSchema,
  plant: z.string(),
  /** How it was made: `q-learning`, `smne`, `search`… */
  method: z.string().max(LIMITS.nameLength),
  seed: z.int().nullable(),
  /** What it was made from, in words. */
  data: textSchema,
  /** The measurements that it needs, and the set-points or actuators that it moves. */
  tags: z.strictObject({ reads: tagsSchema, writes: tagsSchema }),
  /** Learned from an imported record, so never checked on the plant that it came from. */
  unproven: z.boolean().optional(),
  /** The control law; each kind has its own fields. */
  law: z.looseObject({ kind: z.string() }),
  /** Timed actions: a lesson's reference solution, or an import's recorded set-points. */
  script: z.array(scriptStepSchema).max(LIMITS.scriptSteps).optional(),
})
export type Policy = z.infer<typeof policySchema>

/** A controller that can be chosen for a plant. */
export interface ControllerChoice {
  /** What `--controller` takes. */
  id: string
  label: string
  description: string
}
