import { z } from 'zod'
import { scriptStepSchema } from './action'
import { LIMITS } from './limits'
import { nameSchema, textSchema } from './names'
import { siteSchema } from './site'
import { rangeSchema } from './tag'

const tagsSchema = z
  .array(z.string())
  .max(200)
  .refine((tags) => new Set(tags).size === tags.length, 'names a tag twice')

const roleSchema = z.enum([
  /** Leaves the set-points to a person, or repeats what one did. */
  'manual',
  /** Constant set-points, which gains are measured from. */
  'baseline',
  /** Is told what no real controller can know, and so shows how much there is to gain. */
  'yardstick',
  'designed',
  'learned',
  /** A lesson's own solution, which stands in for an attentive operator. */
  'reference',
])
export type PolicyRole = z.infer<typeof roleSchema>

const ROLES_OF_METHODS = new Map<string, PolicyRole>([
  ['manual', 'manual'],
  ['search', 'baseline'],
  ['true-ore', 'yardstick'],
  ['intelligent', 'designed'],
  ['mpc', 'designed'],
])

/** The role of a policy that does not give one. */
export function roleOfMethod(method: string): PolicyRole {
  return ROLES_OF_METHODS.get(method) ?? 'learned'
}

/** The lowest and highest that each tag was while the policy ran its training scenario, with a margin. */
const envelopeSchema = z.record(z.string(), rangeSchema)
export type Envelope = z.infer<typeof envelopeSchema>

const writtenPolicySchema = z.strictObject({
  format: z.literal(1, {
    error: ({ input }) => (input === undefined ? 'is missing' : 'this version reads format 1'),
  }),
  name: nameSchema,
  role: roleSchema.optional(),
  /** The plant that it was tuned on, with its site file if it is not a bundled one. */
  plant: z.string(),
  site: siteSchema.optional(),
  /** How it was made: `q-learning`, `smne`, `search`… */
  method: z.string().max(LIMITS.nameLength),
  seed: z.int().nullable(),
  /** What it was made from, in words. */
  data: textSchema,
  /** The measurements that it needs, and the set-points or actuators that it moves. */
  tags: z.strictObject({ reads: tagsSchema, writes: tagsSchema }),
  /** Learned from an imported record, with no fitted plant to check it on. */
  unproven: z.boolean().optional(),
  /** Whether it did better than fixed set-points on unseen seeds of its own plant. Absent if it was never checked. */
  beatsFixed: z.boolean().optional(),
  envelope: envelopeSchema.optional(),
  /** The control law; each kind has its own fields. */
  law: z.looseObject({ kind: z.string() }),
  /** Timed actions: a lesson's reference solution, or an import's recorded set-points. */
  script: z.array(scriptStepSchema).max(LIMITS.scriptSteps).optional(),
})

/** A controller as plain data: what a policy file holds, and what a stored run carries. */
export const policySchema = writtenPolicySchema.transform((policy) => ({
  ...policy,
  role: policy.role ?? roleOfMethod(policy.method),
}))
export type Policy = z.infer<typeof policySchema>

/** A controller that can be chosen for a plant. */
export interface ControllerChoice {
  /** What `--controller` takes. */
  id: string
  role: PolicyRole
  label: string
  description: string
}
