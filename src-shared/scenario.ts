import { z } from 'zod'
import { faultPlanSchema, modeSchema, scriptStepSchema } from './action'
import { limitSchema } from './condition'
import { lessonSchema } from './lesson'
import { LIMITS } from './limits'
import { idSchema, nameSchema, textSchema } from './names'
import { wanderSchema } from './plant'
import { poolSchema } from './pool'
import { siteSchema } from './site'

export const seedSchema = z.int().min(0).max(LIMITS.seed)
export const hoursSchema = z.number().positive().max(LIMITS.runHours, 'a run lasts at most a year (8784 h)')

/** Drives a disturbance from a record. Each value holds until the next. */
const recordedSchema = z
  .strictObject({ tag: z.string(), seconds: z.array(z.number()).min(1), values: z.array(z.number()) })
  .refine(
    ({ seconds, values }) => seconds.length === values.length,
    '"seconds" and "values" differ in length',
  )
  .refine(
    ({ seconds }) => seconds.every((time, i) => i === 0 || time >= seconds[i - 1]),
    '"seconds" must rise',
  )

export const scenarioSchema = z.strictObject({
  format: z.literal(1, 'this version reads format 1').default(1),
  id: idSchema,
  title: nameSchema,
  /** The id of a bundled or saved plant, or a site file. */
  plant: z.string(),
  /** The plant's site file, once it has been looked up. A bundled plant needs none. */
  site: siteSchema.optional(),
  /** Parameters that differ from the plant's own, such as the bank's `cells`. */
  settings: z.record(z.string(), z.number()).default({}),
  summary: textSchema.default(''),
  handover: textSchema.default(''),
  difficulty: z.int().min(1).max(3).default(1),
  hours: hoursSchema,
  speed: z.number().min(1).max(LIMITS.speed).optional(),
  supervisorMinutes: z.number().positive().optional(),
  /** The controller behind Advisory and Learned, and in the shadow outside lessons. */
  controller: z.string().optional(),
  /** False takes the guard away from between the controller and the plant. */
  guard: z.boolean().optional(),
  mode: modeSchema.default('manual'),
  /** `steady` and `stopped` are the plant's own states; `random` draws one from the seed. */
  startFrom: z.enum(['steady', 'stopped', 'random']).default('steady'),
  /** Starting values of set-points, disturbances, actuators and states. */
  start: z.record(z.string(), z.number()).default({}),
  wander: z.array(wanderSchema).max(100).default([]),
  recorded: z.array(recordedSchema).max(100).default([]),
  faults: z.array(faultPlanSchema).max(LIMITS.faultsPerRun).default([]),
  /** Each adds one fault, drawn by the seed. */
  pools: z.array(poolSchema).max(20).optional(),
  specification: z.array(limitSchema).max(20).optional(),
  /** Actions that happen in every run of the scenario, such as a change of target. */
  script: z.array(scriptStepSchema).max(LIMITS.scriptSteps).default([]),
  lesson: lessonSchema.optional(),
})
export type Scenario = z.infer<typeof scenarioSchema>
