import { z } from 'zod'
import { actionSchema } from '../action'
import { liveSettingsSchema, startRequestSchema, type LiveFrame } from '../live'
import { runIdSchema } from '../run-query'
import { nameSchema, textSchema } from '../names'
import { procedure } from './procedure'

const seconds = z.number().min(0)
const author = z.enum(['trainee', 'instructor'])

/** Calls that open a shift return its run. */
export const liveCalls = {
  'live.frame': procedure<LiveFrame | null>()(z.void()),
  'live.start': procedure<number>()(startRequestSchema),
  'live.resume': procedure<number>()(z.strictObject({ run: runIdSchema, trainee: nameSchema.nullable() })),
  'live.takeOver': procedure<number>()(
    z.strictObject({ run: runIdSchema, seconds, trainee: nameSchema.nullable() }),
  ),
  'live.backtrack': procedure<number>()(z.strictObject({ seconds, actionCount: z.int().min(0).optional() })),
  'live.act': procedure()(actionSchema),
  'live.adjust': procedure()(liveSettingsSchema.partial()),
  'live.hint': procedure()(z.int().min(0)),
  'live.note': procedure()(z.strictObject({ author, text: textSchema.trim().min(1) })),
  /** A note that is still being typed. It goes into the log if the shift stops first. */
  'live.typeNote': procedure()(z.strictObject({ author, text: textSchema })),
  'live.unsentNote': procedure<string>()(author),
  'live.noteDrawer': procedure()(z.void()),
  'live.snapshot': procedure()(nameSchema),
  'live.end': procedure()(z.void()),
  'live.leave': procedure()(z.void()),
  'live.openInstructor': procedure()(z.void()),
}
