/** The course file, which is JSON, and the head of the results file, which is framed like a run file. */
import { z } from 'zod'
import { attemptSchema } from '#shared/attempt'
import { LIMITS } from '#shared/limits'
import { idSchema, nameSchema } from '#shared/names'
import { policySchema } from '#shared/policy'
import { enrolledSchema } from '#shared/records'
import { scenarioSchema } from '#shared/scenario'
import { siteSchema } from '#shared/site'

export const COURSE_FILE = { application: 'Setpoint Trainer', kind: 'course', format: 1 } as const
export const RESULTS_FILE = { ...COURSE_FILE, kind: 'results' } as const

const format = z.literal(1, 'this version reads format 1')

/** A list of at most `most`, in which no two have the same `key`. */
function distinct<Item extends z.ZodType<Record<Key, string>>, Key extends string>(
  item: Item,
  key: Key,
  most: number,
): z.ZodArray<Item> {
  return z
    .array(item)
    .max(most, `holds more than the limit of ${most}`)
    .refine(
      (items) => new Set(items.map((each) => each[key])).size === items.length,
      `has the same ${key} twice`,
    )
}

const rollSchema = distinct(enrolledSchema, 'id', LIMITS.trainees)

/** Whether the data says that it is this kind of file, whatever else is wrong with it. */
export function isKind(data: unknown, { kind }: { kind: string }): boolean {
  return z.object({ kind: z.literal(kind) }).safeParse(data).success
}

export const courseSchema = z.strictObject({
  application: z.literal(COURSE_FILE.application),
  kind: z.literal(COURSE_FILE.kind),
  format,
  title: nameSchema,
  sites: distinct(siteSchema, 'id', LIMITS.courseSites),
  /** The controllers commissioned for each plant. */
  commissions: z.record(
    idSchema,
    z.array(z.strictObject({ site: siteSchema, policies: z.array(policySchema) })).min(1),
  ),
  lessons: distinct(scenarioSchema, 'id', LIMITS.courseItems),
  policies: distinct(policySchema, 'name', LIMITS.courseItems),
  roll: rollSchema,
})
export type Course = z.infer<typeof courseSchema>

/** Comes first. Then each attempt that has `withRun` is followed up by its run, as a run file holds it. */
export const resultsSchema = z.strictObject({
  application: z.literal(RESULTS_FILE.application),
  kind: z.literal(RESULTS_FILE.kind),
  format,
  roll: rollSchema,
  attempts: distinct(attemptSchema.extend({ withRun: z.boolean() }), 'id', LIMITS.resultsAttempts),
})
export type Results = z.infer<typeof resultsSchema>
