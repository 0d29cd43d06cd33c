import { z } from 'zod'
import { minutesSchema } from '../action'
import type { LessonCheck } from '../lesson'
import { nameSchema } from '../names'
import type { ControllerChoice } from '../policy'
import { runIdSchema } from '../run-query'
import type { Scenario } from '../scenario'
import { plantReferenceSchema } from './plants'
import { procedure } from './procedure'

const saveOptionsSchema = z.strictObject({
  /** What to do if another scenario has its id: report that, replace it, or take a numbered id. */
  ifTaken: z.enum(['ask', 'replace', 'number']),
  /** The saved scenario that was edited, which is replaced without asking unless it has changed since. */
  basedOn: z.unknown().optional(),
})
export type SaveOptions = z.infer<typeof saveOptionsSchema>
export type SaveOutcome = { saved: Scenario } | { takenBy: { title: string; bundled: boolean } }

const lessonRequestSchema = z.strictObject({
  run: runIdSchema,
  title: nameSchema,
  fromMinutes: minutesSchema,
  toMinutes: minutesSchema,
})
export type LessonRequest = z.infer<typeof lessonRequestSchema>

export const catalogueCalls = {
  'scenarios.list': procedure<{ scenario: Scenario; bundled: boolean }[]>()(z.void(), {
    reads: ['scenario'],
  }),
  'scenarios.check': procedure<Scenario>()(z.unknown()),
  /** Validates a draft, plays it to see that it is sound, and adds it to the start screen. */
  'scenarios.save': procedure<SaveOutcome>()(saveOptionsSchema.extend({ draft: z.unknown() })),
  'scenarios.delete': procedure()(z.string()),
  /** These two ask for a file, and return null if the user backed out. */
  'scenarios.openFile': procedure<Scenario | null>()(z.void()),
  'scenarios.saveFile': procedure<string | null>()(z.unknown()),
  'lessons.check': procedure<LessonCheck>()(z.unknown()),
  /** A draft, which is not saved. */
  'lessons.fromRun': procedure<Scenario>()(lessonRequestSchema),
  'controllers.list': procedure<ControllerChoice[]>()(plantReferenceSchema.extend({ lesson: z.boolean() }), {
    reads: ['policy', 'commission', 'site'],
  }),
}
